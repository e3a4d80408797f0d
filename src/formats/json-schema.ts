import { createRequire } from 'node:module'
import type * as Library from '@cfworker/json-schema'
import * as z from 'zod'
import { messageOf, suggest } from './input-error.ts'
import { closedObject } from './parse.ts'
import { checkPattern } from './pattern.ts'

let library: typeof Library | undefined

export function jsonSchemaLibrary(): typeof Library {
  return (library ??= createRequire(import.meta.url)('@cfworker/json-schema') as typeof Library)
}

/** Validators ignore what they do not know, so a misspelt keyword would let every reply pass. */
const keywords: z.ZodType = z.lazy(() => {
  const nested = z.union([z.boolean(), keywords], { error: 'expected a schema: an object, true or false' })
  const nestedList = z.array(nested).min(1)
  const names = z.array(z.string())
  const pattern = z
    .string()
    .superRefine((source, context) => checkPattern(() => RegExp(source, 'u'), context))
  const type = z.enum(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'])
  const forms: [string, z.ZodType][] = [
    ['type', z.union([z.array(type).min(1), type])],
    ['enum', z.array(z.unknown()).min(1)],
    ['required', names],
    ['pattern', pattern],
    ['format', z.enum(Object.keys(jsonSchemaLibrary().format))],
    ['multipleOf', z.number().positive()],
    ['minimum maximum exclusiveMinimum exclusiveMaximum', z.number()],
    ['minLength maxLength minItems maxItems minContains maxContains', z.int().nonnegative()],
    ['minProperties maxProperties', z.int().nonnegative()],
    ['uniqueItems readOnly writeOnly deprecated $recursiveAnchor', z.boolean()],
    ['$schema $id $ref $anchor $dynamicRef $dynamicAnchor $recursiveRef $comment', z.string()],
    ['title description contentEncoding contentMediaType', z.string()],
    ['const default example examples discriminator $vocabulary', z.unknown()],
    ['not if then else contains propertyNames contentSchema', nested],
    ['additionalProperties additionalItems unevaluatedProperties unevaluatedItems', nested],
    ['allOf anyOf oneOf prefixItems', nestedList],
    ['items', z.union([z.boolean(), keywords, nestedList])],
    ['properties $defs definitions dependentSchemas', z.record(z.string(), nested)],
    [
      'patternProperties',
      z.record(pattern, nested, {
        error: (issue) => (issue.code === 'invalid_key' ? issue.issues[0]?.message : undefined),
      }),
    ],
    ['dependentRequired', z.record(z.string(), names)],
    ['dependencies', z.record(z.string(), z.union([z.boolean(), keywords, names]))],
  ]
  const shape = forms.flatMap(([keys, form]) => keys.split(' ').map((key) => [key, form.optional()]))
  return z.preprocess(withoutExtensions, closedObject(Object.fromEntries(shape)))
})

function withoutExtensions(schema: unknown): unknown {
  if (typeof schema !== 'object' || schema === null || Array.isArray(schema)) return schema
  return Object.fromEntries(Object.entries(schema).filter(([key]) => !key.startsWith('x-')))
}

function brokenReferences(schema: Library.Schema): string[] {
  try {
    // The library writes on the schema that it is given.
    const lookup = jsonSchemaLibrary().dereference(structuredClone(schema))
    const targets = Object.keys(lookup).map((uri) => `#${uri.split('#')[1] ?? ''}`)
    return Object.values(lookup).flatMap((part) =>
      typeof part === 'object' && part.$ref && lookup[part.__absolute_ref__ ?? ''] === undefined
        ? `"$ref": "${part.$ref}" points at nothing in this schema.${suggest(part.$ref, targets)}`
        : [],
    )
  } catch (error) {
    return [messageOf(error)]
  }
}

export const jsonSchemaSchema = z.record(z.string(), z.unknown()).superRefine((schema, context) => {
  const issues = keywords.safeParse(schema, { reportInput: true }).error?.issues
  if (issues) for (const issue of issues) context.addIssue({ ...issue })
  else for (const message of brokenReferences(schema)) context.addIssue({ code: 'custom', message })
})

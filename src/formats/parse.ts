import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { InputError, suggest } from './input-error.ts'

type Issue = z.core.$ZodIssue

/** An object that rejects unknown keys, and suggests the key that was probably meant. */
export function closedObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => `unknown key "${key}".${suggest(key, Object.keys(shape))}`).join(' ')
        : undefined,
  })
}

/** Validates `value`, or throws an error that starts with `where` and names each field and cause. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const { issues } = schema.safeParse(value, { reportInput: true }).error ?? result.error
  const lines = issues.flatMap((issue) => explain(issue, []))
  throw new InputError(lines.map((line) => `${where}: ${line}`).join('\n'))
}

function explain(issue: Issue, parent: PropertyKey[]): string[] {
  const path = [...parent, ...issue.path]
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    const [closest] = issue.errors.filter(isOfTheRightType).sort((a, b) => distance(a) - distance(b))
    if (closest) return closest.flatMap((inner) => explain(inner, path))
  }
  return [path.length > 0 ? `${toDotPath(path)}: ${cause(issue)}` : cause(issue)]
}

function isOfTheRightType(issues: Issue[]): boolean {
  return !issues.some(({ code, path }) => path.length === 0 && (code === 'invalid_type' || code === 'custom'))
}

/** How unlike a union's member the input is. A wrong fixed value, such as a provider's name, counts most. */
function distance(issues: Issue[]): number {
  return issues.reduce((sum, issue) => sum + (issue.code === 'invalid_value' ? 10 : 1), 0)
}

function cause(issue: Issue): string {
  if (issue.code === 'invalid_value') return unknownValue(issue.input, issue.values)
  if (issue.code === 'invalid_union' && issue.discriminator && 'options' in issue && issue.options) {
    return unknownValue((issue.input as Record<string, unknown>)[issue.discriminator], issue.options)
  }
  if (issue.code === 'invalid_type' && issue.input === undefined)
    return `missing; expected ${issue.expected}.`
  const text = issue.message
    .replace(/^Invalid input: /, '')
    .replace(/^Invalid input$/, 'not one of the accepted forms')
  return /[.?]$/.test(text) ? text : `${text}.`
}

function unknownValue(input: unknown, known: readonly unknown[]): string {
  const problem = input === undefined ? 'missing.' : `unknown value ${JSON.stringify(input)}.`
  return problem + suggest(String(input ?? ''), known.map(String))
}

import {
  constructFromEvents,
  CORE_SCHEMA,
  EVENT_ID,
  mergeTag,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from 'js-yaml'
import { messageOf } from '../formats/input-error.ts'
import { hintFor } from './json-value.ts'
import { checkSize, limits, tooDeep, tooLarge } from './limits.ts'
import { errorAt } from './problems.ts'
import type { Item, Source } from './reader.ts'
import { lineCounter, textOf } from './text.ts'

const schema = CORE_SCHEMA.withTags(mergeTag)

/** What a value is taken to cost, besides its text, when aliases are expanded. */
const VALUE_BYTES = 32

/** Reads a list of rows, or one row for each document. */
export function readYaml(source: Source): Item[] {
  const text = textOf(source)
  try {
    const events = parseEvents(text, { maxDepth: limits.nesting })
    const lines = prepareRows(events, text)
    const maxTotalMergeKeys = limits.fileBytes / VALUE_BYTES
    const items = constructFromEvents(events, { source: text, schema, maxTotalMergeKeys })
      .flat()
      .map((value, index) => ({ line: lines[index] ?? 1, value }))
      .filter(({ value }) => value !== null)
    if (events.some(({ type }) => type === EVENT_ID.ALIAS)) checkExpansion(items, source)
    return items
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    const cause = error.reason.includes('maxDepth') ? tooDeep().message : `not valid YAML: ${error.reason}.`
    throw errorAt(
      source.name,
      (error.mark?.line ?? 0) + 1,
      cause + (text.startsWith('```') ? hintFor(text) : ''),
    )
  }
}

/** Finds the line of each row, and keeps the spelling of its values. */
function prepareRows(events: Event[], text: string): number[] {
  const lineAt = lineCounter(text)
  const lines: number[] = []
  const open: Event['type'][] = []
  let rowDepth = 1
  for (const event of events) {
    if (event.type === EVENT_ID.POP) {
      open.pop()
      continue
    }
    if (open.length === 1) rowDepth = event.type === EVENT_ID.SEQUENCE ? 2 : 1
    if (open.length === rowDepth) checkSize(lines.push(lineAt(offsetOf(event))))
    if (event.type === EVENT_ID.SCALAR) {
      const isCell = open.length <= rowDepth + (open.at(-1) === EVENT_ID.SEQUENCE ? 2 : 1)
      if (isCell) keepSpelling(event, text)
    } else if (event.type !== EVENT_ID.ALIAS) open.push(event.type)
  }
  return lines
}

function offsetOf(event: Event): number {
  if ('start' in event) return event.start
  if ('valueStart' in event) return event.valueStart
  return 'anchorStart' in event ? event.anchorStart : 0
}

/** YAML would read 007 as 7, 1.10 as 1.1 and round a long id. Such a value is marked as quoted. */
function keepSpelling(scalar: ScalarEvent, text: string): void {
  if (scalar.style !== SCALAR_STYLE.PLAIN || scalar.tagStart >= 0) return
  const typed = text.slice(scalar.valueStart, scalar.valueEnd)
  const { value } = schema.resolveImplicitScalarTag(typed)
  if (value !== null && String(value) !== typed) scalar.style = SCALAR_STYLE.SINGLE_QUOTED
}

/** Aliases share one value while it is read, but every later step pays for each use. */
function checkExpansion(items: Item[], { name }: Source): void {
  let fileBytes = 0
  let rowBytes = 0
  const measure = (value: unknown, depth: number): void => {
    rowBytes += VALUE_BYTES + (typeof value === 'string' ? value.length : 0)
    if (depth > limits.nesting) throw tooDeep()
    if (rowBytes > limits.lineBytes) throw tooLarge('the row', limits.lineBytes)
    if (fileBytes + rowBytes > limits.fileBytes) throw tooLarge('the file')
    if (typeof value !== 'object' || value === null) return
    for (const inner of Object.values(value)) measure(inner, depth + 1)
  }
  for (const { line, value } of items) {
    try {
      measure(value, 0)
    } catch (error) {
      throw errorAt(name, line, `with its YAML aliases expanded, ${messageOf(error)}`)
    }
    fileBytes += rowBytes
    rowBytes = 0
  }
}

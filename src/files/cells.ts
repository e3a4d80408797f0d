/** What people type in a cell, turned into the value that they mean. Anything else is left for the schema to reject. */
import { InputError, messageOf } from '../formats/input-error.ts'
import { parseJson } from './json-value.ts'
import { quote } from './problems.ts'

const SPREADSHEET_ERROR = /^#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|ERROR)!|NAME\?)$/
const NULL_WORD = /^\s*(null|nan|n\/a|\\N)\s*$/i

/** A spreadsheet saves TRUE and FALSE in its user's language. */
const flags = new Map([
  ...'true yes y 1 wahr vrai verdadero verdadeiro vero waar'.split(' ').map((word) => [word, true] as const),
  ...'false no n 0 falsch faux falso onwaar'.split(' ').map((word) => [word, false] as const),
])

/** Converts one cell, and names its column in any error. */
export function readCell<T>(column: string, cell: unknown, convert: (cell: unknown) => T): T {
  try {
    if (cell instanceof Date) {
      const day = cell.toJSON()?.slice(0, 10)
      throw new InputError(`this is stored as the date ${day}. Format the column as text and type it again.`)
    }
    if (typeof cell === 'string' && SPREADSHEET_ERROR.test(cell)) {
      throw new InputError(`the cell holds the spreadsheet error ${cell}, in place of a value.`)
    }
    return convert(cell)
  } catch (error) {
    throw new InputError(`${column}: ${messageOf(error)}`)
  }
}

/** Whether the cell holds what a database or a data frame writes for no value. */
export function isNullWord(cell: unknown): boolean {
  return typeof cell === 'string' && NULL_WORD.test(cell)
}

/** Text exactly as it is. A spreadsheet stores the text 42 as a number. */
export function asText(cell: unknown): unknown {
  return typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : cell
}

/** An id or the name of a group, so that two which look the same are the same. */
export function asName(cell: unknown): unknown {
  return typeof cell === 'string' ? cell.trim().normalize() : asText(cell)
}

export function asKeyword(cell: unknown): unknown {
  return typeof cell === 'string' ? cell.normalize('NFKC').trim().toLowerCase() : cell
}

export function asFlag(cell: unknown): boolean {
  const flag = typeof cell === 'object' ? undefined : flags.get(String(asKeyword(cell)))
  if (flag === undefined) throw new InputError(`expected true or false, but found ${quote(cell)}.`)
  return flag
}

export function asNumber(cell: unknown): number {
  if (typeof cell === 'number') return cell
  const text = typeof cell === 'string' ? withDecimalPoint(cell.normalize('NFKC').trim()) : ''
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text)
  throw new InputError(`expected a number, but found ${quote(cell)}.`)
}

/** Rewrites a number such as 12,5 or 1.234,5. Other text stays as it is. */
export function withDecimalPoint(text: string): string {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [decimal, whole] = [text.replace(',', '.'), text.replace(',', '')]
    throw new InputError(`${quote(text)} could be ${decimal} or ${whole}. Write the one that you mean.`)
  }
  const hasDecimalComma = /^[+-]?(\d+|\d{1,3}(\.\d{3})+),\d+(e[+-]?\d+)?$/i.test(text)
  return hasDecimalComma ? text.replaceAll('.', '').replace(',', '.') : text
}

export const startsAsJson = (cell: unknown): cell is string =>
  typeof cell === 'string' && /^\s*[[{]/.test(cell)

/** A list, which a cell holds as JSON. A lone object is a list of one. */
export function asList(cell: unknown): unknown[] {
  const value = startsAsJson(cell) ? parseJson(cell) : cell
  if (typeof value === 'object') return Array.isArray(value) ? value : [value]
  throw new InputError(`expected a JSON list, but found ${quote(cell)}.`)
}

/** A list of names, as JSON or with commas, semicolons, bars or line breaks between them. */
export function asNames(cell: unknown): unknown[] {
  const names = typeof cell === 'object' || startsAsJson(cell) ? asList(cell) : String(cell).split(/[,;|\n]/)
  return names.map(asName).filter((name) => name !== '')
}

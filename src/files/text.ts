import { isUtf8 } from 'node:buffer'
import { limits, tooLarge } from './limits.ts'
import { errorAt } from './problems.ts'
import type { Source } from './reader.ts'

type NamedBytes = Pick<Source, 'name' | 'bytes'>

const LF = 10
const CR = 13

/** A lone carriage return ends lines only if it ends the first. Elsewhere it is part of the text. */
function lineEndOf(bytes: Buffer): number {
  return /^[^\r\n]*\r+[^\r\n]/.test(bytes.toString('latin1', 0, 65_536)) ? CR : LF
}

export interface Line {
  line: number
  /** Offsets in the bytes. */
  start: number
  end: number
}

/** Visits each line that holds anything, once it is known to be valid. */
export function forEachLine(
  { name, bytes }: NamedBytes,
  visit?: (line: Line) => void,
  maxBytes = limits.lineBytes,
): void {
  const lineEnd = lineEndOf(bytes)
  const isValid = isUtf8(bytes)
  for (let start = 0, line = 1; start < bytes.length; start++, line++) {
    if (bytes[start] === lineEnd) continue
    const found = bytes.indexOf(lineEnd, start)
    const end = found < 0 ? bytes.length : found
    if (end - start > maxBytes) throw errorAt(name, line, tooLarge('the line', maxBytes).message)
    if (!isValid && !isUtf8(bytes.subarray(start, end))) {
      throw errorAt(name, line, 'the text is not valid UTF-8. Save the file with the UTF-8 encoding.')
    }
    visit?.({ line, start, end })
    start = end
  }
}

/** The whole text, without a byte-order mark. Lines end in \n, so a checkout on Windows reads the same. */
export function textOf(source: NamedBytes, maxLineBytes?: number): string {
  forEachLine(source, undefined, maxLineBytes)
  const lineEnd = lineEndOf(source.bytes) === LF ? /\r\r?\n/g : /\r\n?/g
  return new TextDecoder().decode(source.bytes).replaceAll(lineEnd, '\n')
}

/** Gives the line of each offset in a text. The offsets must come in order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let next = text.indexOf('\n')
  return (offset) => {
    for (; next >= 0 && next < offset; line++) next = text.indexOf('\n', next + 1)
    return line
  }
}

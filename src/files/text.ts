import { isUtf8 } from 'node:buffer'
import { limits, tooLarge } from './limits.ts'
import { errorAt } from './problems.ts'
import type { Source } from './reader.ts'

const LF = 10
const CR = 13

/** A carriage return ends lines only in a file that has no line feed. Elsewhere it is part of the text. */
const lineEndOf = (bytes: Buffer): number => (bytes.includes(LF) ? LF : CR)

/** Visits each line that holds anything, by its place in the bytes, once it is known to be valid. */
export function forEachLine(
  { name, bytes }: Source,
  visit?: (line: number, start: number, end: number) => void,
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
    visit?.(line, start, end)
    start = end
  }
}

/** The whole text, without a byte-order mark. Lines end in \n, so a checkout on Windows reads the same. */
export function textOf(source: Source, maxLineBytes?: number): string {
  forEachLine(source, undefined, maxLineBytes)
  const lineEnd = lineEndOf(source.bytes) === LF ? '\r\n' : '\r'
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

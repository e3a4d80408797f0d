import { createRequire } from 'node:module'
import type { Tone } from '../table.ts'
import { oneLine } from '../text.ts'
import { paint } from './paint.ts'

export const terminalWidth = 80

const oneColumnEach = /^[ -~\xa1-\xa8\xaf-\u02ff\u2010-\u2027→−≤≥✓✗\ufffd]*$/
let stringWidth: ((text: string) => number) | undefined

/** How many terminal columns a line takes. string-width is slow to load, so Latin text does without it. */
export function widthOf(line: string): number {
  if (oneColumnEach.test(line)) return line.length
  stringWidth ??= (createRequire(import.meta.url)('string-width') as typeof import('string-width')).default
  return stringWidth(line)
}

/** Makes text safe and breaks it into lines of at most `width` columns, at spaces where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = []
  let line = ''
  let used = 0
  for (const word of oneLine(text).split(' ')) {
    // A "::" stays with the character before it: at the start of a line it would open a workflow command.
    const pieces = widthOf(word) <= width ? [word] : (word.match(/.(?:::|\p{M}*)/gu) ?? [])
    for (const [index, piece] of pieces.entries()) {
      const space = used && !index ? ' ' : ''
      const size = widthOf(piece)
      if (used && used + space.length + size > width) {
        lines.push(line)
        line = piece
        used = size
      } else {
        line += space + piece
        used += space.length + size
      }
    }
  }
  return [...lines, line]
}

export interface ParagraphOptions {
  /** Default: 1. */
  indent?: number
  /** A sign such as "✗", hung to the left of the first line. It alone takes the tone. */
  mark?: string
  tone?: Tone
}

/** Safe text, wrapped to the terminal's width. */
export function paragraph(text: string, { indent = 1, mark, tone }: ParagraphOptions = {}): string {
  const hang = mark ? widthOf(mark) + 1 : 0
  return wrap(text, terminalWidth - indent - hang)
    .map((line, index) => {
      if (!mark) return ' '.repeat(indent) + paint(line, tone)
      return `${' '.repeat(indent)}${index ? ' '.repeat(hang) : `${paint(mark, tone)} `}${line}`
    })
    .join('\n')
}

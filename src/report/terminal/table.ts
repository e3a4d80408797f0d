import { type Table, textOf, type TonedText, toneOf } from '../table.ts'
import { oneLine } from '../text.ts'
import { paint } from './paint.ts'
import { terminalWidth, widthOf, wrap } from './wrap.ts'

const gap = 2
const longestCell = 160

interface Column {
  /** The heading, then one cell a row. */
  cells: TonedText[]
  left: boolean
  /** The width at which nothing wraps. */
  wanted: number
  /** The width below which the column had better move to the next table. */
  least: number
}

/**
 * Draws a table that fits the terminal. Long cells wrap, and columns that still do not fit continue in
 * a table below, beside the first column again. The text is made safe here.
 */
export function renderTable({ head, rows, left = [0] }: Table, indent = 1): string {
  const [names, ...others] = head.map((heading, index): Column => {
    const cells = [{ text: heading, tone: 'muted' as const }, ...rows.map((row) => row[index] ?? '')].map(
      (cell) => ({ text: oneLine(textOf(cell), longestCell), tone: toneOf(cell) }),
    )
    const [headWidth = 0, ...widths] = cells.map(({ text }) => widthOf(text))
    const body = widths.reduce((a, b) => Math.max(a, b), 0)
    const least = Math.max(Math.min(body, index ? 26 : 30), Math.min(headWidth, 20))
    return { cells, left: left.includes(index), wanted: Math.max(body, headWidth), least }
  })
  if (!names) return ''
  const room = terminalWidth - indent
  const groups = [[names]]
  for (const column of others) {
    const group = groups.at(-1)!
    if (leastWidth([...group, column]) <= room) group.push(column)
    else groups.push([names, column])
  }
  return groups.map((group) => draw(group, room, ' '.repeat(indent))).join('\n\n')
}

function leastWidth(columns: Column[]): number {
  return columns.reduce((sum, { least }) => sum + gap + least, -gap)
}

function draw(columns: Column[], room: number, margin: string): string {
  let spare = room - leastWidth(columns)
  const widths = columns.map(({ least, wanted }) => {
    const extra = Math.min(spare, wanted - least)
    spare -= extra
    return least + extra
  })
  return columns[0]!.cells
    .flatMap((_, row) => {
      const wrapped = columns.map(({ cells }, index) => hang(cells[row]!.text, widths[index]!))
      return Array.from({ length: Math.max(...wrapped.map((lines) => lines.length)) }, (_, line) => {
        const cells = columns.map(({ cells, left }, index) => {
          const text = wrapped[index]![line] ?? ''
          const padding = ' '.repeat(Math.max(0, widths[index]! - widthOf(text)))
          const painted = paint(text, cells[row]!.tone)
          return left ? painted + padding : padding + painted
        })
        return (margin + cells.join(' '.repeat(gap))).trimEnd()
      })
    })
    .join('\n')
}

/** Indents all lines but the first, so that it is plain where each row starts. */
function hang(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text]
  return wrap(text, width - 1).map((line, index) => (index ? ` ${line}` : line))
}

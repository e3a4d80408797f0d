export type Tone = 'good' | 'bad' | 'warn' | 'muted' | 'strong'

export interface TonedText {
  text: string
  tone?: Tone
}

export type Cell = string | TonedText

/** A table of raw text, which each format makes safe and draws in its own way. */
export interface Table<Content = Cell> {
  head: string[]
  /** The first cell names its row. */
  rows: Content[][]
  /** The indexes of the columns that hold words. The others hold figures, and align right. Default: `[0]`. */
  left?: number[]
}

export function textOf(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text
}

export function toneOf(cell: Cell): Tone | undefined {
  return typeof cell === 'string' ? undefined : cell.tone
}

import { type Line, readLayout } from '../constraints/layout.ts'
import { sentencesOf } from '../constraints/sentences.ts'
import { type Claim, claimOf } from './claims.ts'
import type { Mention, Reader } from './mention.ts'
import { box, plainNotation } from './notation.ts'

/** Most sentences of a worked reply are never asked for their claim, so it is read on demand. */
export class Sentence {
  /** As the reply has it. */
  readonly source: string
  /** In plain notation. */
  readonly text: string
  readonly #reader: Reader
  #claim?: Claim

  constructor(source: string, text: string, reader: Reader) {
    this.source = source
    this.text = text
    this.#reader = reader
  }

  get claim(): Claim {
    return (this.#claim ??= claimOf(this.text, this.#reader))
  }
}

/** What a reply answers at one point: one value, several when it wavers, or none. */
export interface Answered {
  given: Mention[]
  /** The position of the sentence that decides. */
  index: number
  /** Announced as the last word, so a later "therefore" does not replace it. */
  final?: boolean
}

export function readSentences(reply: string, reader: Reader): Sentence[] {
  return passagesOf(reply, reader.gather !== undefined)
    .map(({ source, written }) => new Sentence(source.trim(), plainNotation(written), reader))
    .filter(({ text }) => /[^\s*_#>|[\]{}.-]/.test(text))
}

/** The reply's sentences without their Markdown markers. With `joinItems`, the lines of a list make one. */
function passagesOf(reply: string, joinItems: boolean): { source: string; written: string }[] {
  const sources = reply.split('\n')
  const lines = readLayout(reply)
  const passages: { source: string; written: string }[] = []
  lines.forEach((line, index) => {
    const source = sources[index] ?? ''
    const list = joinItems && continuesList(lines[index - 1], line) ? passages.at(-1) : undefined
    // GSM8K's mark for an answer is also Markdown's for a heading.
    const isAnswerMark = /^ *#### /.test(source) && (index === lines.length - 1 || !/\p{L}/u.test(line.text))
    if (list) {
      list.source += `\n${source}`
      list.written += `${line.kind === 'bullet' ? ',' : ''} ${line.text}`
    } else if (isAnswerMark) passages.push({ source, written: source })
    else if (joinItems && continuesList(line, lines[index + 1])) passages.push({ source, written: line.text })
    else for (const part of splitOutsideBoxes(line.text)) passages.push({ source: part, written: part })
  })
  return passages
}

function splitOutsideBoxes(line: string): string[] {
  if (!/\p{Sentence_Terminal}.|…/u.test(line)) return [line]
  let end = 0
  const masked = line.replace(box, (boxed) => 'X'.repeat(boxed.length))
  return sentencesOf(masked).map(({ length }) => line.slice(end, (end += length)))
}

function continuesList(previous: Line | undefined, line: Line | undefined): boolean {
  if (!previous || !line) return false
  return (
    (previous.kind === 'bullet' && line.kind === 'bullet') ||
    /[,[]$/.test(previous.text) ||
    line.text.startsWith(']')
  )
}

/** The values of the sentence at `index` and, if it is bare, of the bare ones in a row with it: a list of guesses. */
export function valuesInRow(sentences: Sentence[], index: number, step: 1 | -1): Mention[] {
  const row = [sentences[index]?.claim.given ?? []]
  for (let at = index; sentences[at]?.claim.bare && sentences[at + step]?.claim.bare; at += step) {
    row.push(sentences[at + step]?.claim.given ?? [])
  }
  return row.flat()
}

export function isExpected(given: Mention[]): boolean {
  return given.length > 0 && given.every((mention) => mention.matches)
}

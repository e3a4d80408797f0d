import { readLayout } from '../constraints/layout.ts'
import { sentencesOf } from '../constraints/sentences.ts'
import * as cues from './cues.ts'
import { plainNotation } from './notation.ts'

export interface Sentence {
  /** As the reply has it. */
  source: string
  /** In plain notation. */
  text: string
}

/** A sentence that announces an answer. */
export interface Statement {
  /** The words of the announcement, and what comes before them. */
  lead: string
  /** What it announces. Empty when that is in the next sentence. */
  rest: string
  /** A box, a tag or the word "final" marks it as the last word. */
  final: boolean
}

/** With `joinItems`, the lines of a list make one sentence. */
export function readSentences(reply: string, joinItems: boolean): Sentence[] {
  const sources = reply.split('\n')
  const lines = readLayout(reply)
  const sentences: Sentence[] = []
  let listOpen = false
  lines.forEach(({ kind, text }, index) => {
    const source = sources[index] ?? ''
    const last = sentences.at(-1)
    if (
      joinItems &&
      last &&
      listOpen &&
      (kind === 'bullet' || /[,[]$/.test(lines[index - 1]?.text ?? '') || /^\]/.test(text))
    ) {
      last.source += `\n${source}`
      last.text += `${kind === 'bullet' ? ',' : ''} ${plainNotation(text)}`
      return
    }
    listOpen = kind === 'bullet' || /[,[]$/.test(text)
    // GSM8K's mark for an answer is also Markdown's for a heading.
    const hashes = /^ *#### /.test(source) && (index === lines.length - 1 || !/\p{L}/u.test(text))
    const parts =
      hashes || (joinItems && listOpen)
        ? [hashes ? source : source.slice(source.indexOf(text))]
        : sentencesOf(text)
    for (const part of parts) {
      const plain = plainNotation(part)
      if (/[^\s*_#>|[\]{}.-]/.test(plain) || plain === '[')
        sentences.push({ source: part.trim(), text: plain })
    }
    if (joinItems && kind === 'bullet' && sentences.length > 0)
      Object.assign(sentences.at(-1) ?? {}, { source })
  })
  return sentences
}

const braces = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,80}\}){0,120}\}){0,200}\}){0,600}\}`
const box = new RegExp(String.raw`\\(?:boxed|fbox) ?${braces}`, 'g')

export function statementOf({ source, text }: Sentence): Statement | undefined {
  const boxed = source.includes('\\') ? boxedStatement(source) : undefined
  if (boxed) return boxed
  const hashes = /(?:^| )#### ?/.exec(text)
  const markers = hashes ? [hashes] : [...text.matchAll(cues.marker)]
  const last = markers.at(-1)
  if (!last) return undefined
  // "The answer is 4 or the answer is 5" is one statement of two answers.
  const [first = last] = cues.hedgeBefore.test(text.slice(Math.max(0, last.index - 20), last.index))
    ? markers
    : []
  const lead = text.slice(0, first.index + first[0].length)
  const rest = text
    .slice(lead.length)
    .replace(/<\/\w*answer>.*/i, '')
    .replace(/^[\s:,、]*(?:\*\*(?=[\s:]|$))?[\s:]*/, '')
  const field = /"\s?:$/.test(lead) ? /^(?:"[^"]*"|\[[^\]]*\]|[^,}]*)/.exec(rest)?.[0] : undefined
  return {
    lead,
    rest: field ?? rest,
    final: !!hashes || !!field || lead.endsWith('>') || cues.finality.test(lead.slice(-40)),
  }
}

/** The last box, with the boxes and alternatives that are joined to it. */
function boxedStatement(source: string): Statement | undefined {
  const boxes = [...source.matchAll(box)].map(({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
  }))
  let first = boxes.pop()
  if (!first) return undefined
  const tail = plainNotation(source.slice(first.end, first.end + 80))
  const pieces = [plainNotation(source.slice(first.start, first.end))]
  for (const earlier of boxes.reverse()) {
    const gap = plainNotation(source.slice(earlier.end, first.start))
    if (gap.length > 24 || !(cues.separator.test(gap) || cues.hedge.test(gap) || !gap)) break
    pieces.push(gap, plainNotation(source.slice(earlier.start, earlier.end)))
    first = earlier
  }
  const lead = plainNotation(source.slice(0, first.start))
  const near = lead.slice(-40)
  const opening = cues.hedgeBefore.test(near) ? near : (cues.negationBefore.exec(near)?.[0] ?? '')
  const ending = cues.hedgeAfter.test(tail) || cues.negationAfter.test(tail) ? tail : ''
  return { lead, rest: [opening, ...pieces.reverse(), ending].join(' ').trim(), final: true }
}

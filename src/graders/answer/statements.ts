import * as cues from './cues/index.ts'
import { matchesOf } from './mention.ts'
import { box, plainNotation } from './notation.ts'
import type { Sentence } from './sentences.ts'

/** A sentence that announces an answer. */
export interface Statement {
  /** The words of the announcement, and what comes before them. */
  lead: string
  /** What it announces. Empty when that is in the next sentence. */
  rest: string
  /** A box, a tag, a JSON field or the word "final" marks it as the last word. */
  final: boolean
}

export function statementOf({ source, text }: Sentence): Statement | undefined {
  return boxed(source) ?? hashed(text) ?? worded(text)
}

function hashed(text: string): Statement | undefined {
  const index = text.lastIndexOf('#### ')
  return index < 0 ? undefined : { lead: '####', rest: text.slice(index + '#### '.length), final: true }
}

function worded(text: string): Statement | undefined {
  const markers = matchesOf(cues.marker, text)
  const last = markers.at(-1)
  if (!last) return undefined
  // "The answer is 4 or the answer is 5" is one statement of two answers.
  const [marker = last] = cues.hedgeBefore.test(text.slice(Math.max(0, last.index - 20), last.index))
    ? markers
    : []
  const lead = text.slice(0, marker.index + marker[0].length)
  const rest = text
    .slice(lead.length)
    .replace(/<\/\w*answer>.*/i, '')
    .replace(/^[ :,、]*(?:\*\*(?=[ :]|$))?[ :]*/, '')
  const field = /" ?:$/.test(lead) ? /^(?:"[^"]*"|\[[^\]]*\]|[^,}]*)/.exec(rest)?.[0] : undefined
  const final = field !== undefined || lead.endsWith('>') || cues.finality.test(lead.slice(-40))
  if (!final && (text.endsWith('?') || isSupposition(lead))) return undefined
  return { lead, rest: field ?? rest, final }
}

/** "If she had 20, the answer would be 26", and "You might think the answer is 12". */
function isSupposition(lead: string): boolean {
  const clause = matchesOf(cues.subordinate, lead).at(-1)
  if (!clause || cues.reason.test(clause[0])) return false
  return clause.index + clause[0].length === lead.length || lead.endsWith('would be')
}

/** The last box, with the boxes, denials and alternatives that are joined to it. */
function boxed(source: string): Statement | undefined {
  const boxes = matchesOf(box, source).map(({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
  }))
  const plain = (start: number, end: number): string => plainNotation(source.slice(start, end))
  const inside = ({ start, end }: { start: number; end: number }): string =>
    plain(source.indexOf('{', start) + 1, end - 1)
  let first = boxes.pop()
  if (!first) return undefined
  const tail = plain(first.end, first.end + 80)
  const backwards = [cues.hedgeAfter.test(tail) || cues.negationAfter.test(tail) ? tail : '', inside(first)]
  for (const earlier of boxes.reverse()) {
    const gap = plain(earlier.end, first.start)
    if (
      gap &&
      (gap.length > 24 ||
        !(cues.separator.test(gap) || cues.hedge.test(gap)) ||
        cues.conclusion.test(gap.replace(cues.separator, '')))
    )
      break
    backwards.push(gap, inside(earlier))
    first = earlier
  }
  const lead = plain(0, first.start)
  const near = `${lead.slice(-40)} `
  backwards.push(cues.hedgeBefore.test(near) ? near : (cues.negationBefore.exec(near)?.[0] ?? ''))
  return { lead, rest: backwards.reverse().join(' ').replace(/ +/g, ' ').trim(), final: true }
}

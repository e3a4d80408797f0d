import * as cues from '../cues/index.ts'
import { matchesOf, type Reader, spanOf, textBefore } from '../mention.ts'

const verdict = new RegExp(`${cues.no}|(${cues.yes})`, 'gi')

/** The truth value of a text that is one word for yes or no. */
export function readBoolean(text: string): boolean | undefined {
  const [match] = matchesOf(verdict, text)
  return match?.[0] === text ? match[1] !== undefined : undefined
}

export function booleanReader(expected: boolean): Reader {
  return {
    noun: 'yes or no',
    style: 'options',
    mentions: (sentence) =>
      matchesOf(verdict, sentence).map((match) => {
        const span = spanOf(match)
        const before = textBefore(sentence, span)
        // With only two values, to rule one out is to give the other.
        const negation = cues.negationBefore.exec(before)
        const start = span.start - (negation?.[0].length ?? 0)
        return {
          start,
          end: span.end,
          text: sentence.slice(start, span.end),
          matches: ((match[1] !== undefined) === !negation) === expected,
          weak: !negation && !cues.resultBefore.test(before) && !cues.nothingBefore.test(before),
        }
      }),
  }
}

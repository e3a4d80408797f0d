import { fold, standsAt, strip } from '../../constraints/phrases.ts'
import * as cues from '../cues/index.ts'
import { type Mention, type Reader, textAfter, textBefore } from '../mention.ts'

/** A text without what merely surrounds it: emphasis, quotation marks, a full stop and an article. */
export function bareText(text: string): string {
  const bare = strip(text, ' *_"\'“‘「『《«:', ' *_"\'”’」』》».!。,;')
  return bare.replace(cues.leadingArticle, '')
}

export function sameText(found: string, expected: string): boolean {
  return fold(bareText(found)) === fold(bareText(expected))
}

export function textReader(expected: string): Reader {
  const phrase = bareText(expected) || expected
  const pattern = phrasePattern(phrase)
  return {
    noun: 'answer',
    style: 'prose',
    choose: (mentions) => mentions.find((mention) => mention.matches) ?? mentions.at(-1),
    mentions(sentence) {
      const { length } = sentence
      if (sameText(sentence, expected))
        return [{ start: 0, end: length, text: bareText(sentence), matches: true }]
      const firstVerb = sentence.search(cues.copula)
      const weak =
        !cues.naming.test(sentence) && (/^\p{Lu}/u.test(phrase) || !cues.namingPlainly.test(sentence))
      const named = [...sentence.matchAll(pattern)]
        .filter((match) => standsAt(sentence, match[0], match.index))
        .map(({ 0: text, index }) => ({ start: index, end: index + text.length, text, matches: true, weak }))
        .filter((mention) => standsAsAnswer(sentence, mention, firstVerb))
      // Whatever else the sentence says is its answer when the expected text is absent or ruled out.
      return [...named, { start: length, end: length, text: bareText(sentence), matches: false, weak }]
    },
  }
}

/** Matches the phrase in any case, with any spacing around its symbols, and with a hyphen for a space. */
function phrasePattern(phrase: string): RegExp {
  const isFormula = /[=^+/<>≤≥√]/.test(phrase)
  const parts = phrase.match(isFormula ? /\p{L}+|[\d.]+|\S/gu : /[\p{L}\p{M}\p{N}]+|[ -]+|./gu) ?? []
  const source = parts.map((part) =>
    !isFormula && /^[ -]+$/.test(part) ? '[ -]{1,3}' : part.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'),
  )
  return new RegExp(isFormula ? source.join(' ?') : source.join('').replaceAll(',[', '(?:,|,? and)['), 'giu')
}

/** What surrounds a text that is only a piece of a longer word, name or formula. */
const pieceBefore = /(?:\w-|[+^/√] ?|\d[.:])$/
const pieceAfter = /^(?:-\w| ?[+^/#]| - [\d(]|'s |[.:]\d|的|の)/
/** Further names, as in "Paris, Lyon, Nice" or "Paris and Lyon". One alone, as in "Paris, France", says where. */
const namesAfter = /^\**(?:(?:, \p{Lu}\p{L}*)* and \**\p{Lu}|(?:, \p{Lu}\p{L}*){2}|、|和)/u
const nameBefore = /\p{Lu}\p{L}*\** and \**$|[、和]$/u

function standsAsAnswer(sentence: string, mention: Mention, firstVerb: number): boolean {
  const [before, after] = [textBefore(sentence, mention), textAfter(sentence, mention)]
  const lead = before.replace(cues.interjection, '')
  const afterName = after.replace(/^(?:,? \p{Lu}\p{L}*){1,3}/u, '')
  const faults = [
    pieceBefore.test(before) || pieceAfter.test(after),
    cues.hedgeBefore.test(before) || cues.hedgeAfter.test(afterName),
    nameBefore.test(before) || namesAfter.test(after),
    cues.relationBefore.test(before),
    // "The capital of France is Paris" is about France, and does not answer with it.
    mention.end <= firstVerb && cues.topicBefore.test(before),
    // "Lyon, a rival of Paris" has given its answer by the comma.
    firstVerb < mention.start &&
      /[,;]/.test(lead.slice(Math.max(0, lead.search(cues.copula)))) &&
      !cues.resultBefore.test(before),
  ]
  return !faults.includes(true)
}

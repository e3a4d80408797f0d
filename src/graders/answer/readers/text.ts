import { fold, standsAt, strip } from '../../constraints/phrases.ts'
import * as cues from '../cues.ts'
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
      const firstVerb = sentence.search(cues.copula)
      const named = [...sentence.matchAll(pattern)]
        .filter((match) => standsAt(sentence, match[0], match.index))
        .map(({ 0: text, index }) => ({ start: index, end: index + text.length, text, matches: true }))
        .filter((mention) => standsAsAnswer(sentence, mention, firstVerb))
      if (named.length === 0 && sameText(sentence, expected)) {
        return [{ start: 0, end: sentence.length, text: sentence, matches: true }]
      }
      // Whatever else the sentence says is its answer when the expected text is absent or ruled out.
      const { length } = sentence
      return [...named, { start: length, end: length, text: bareText(sentence), matches: false, weak: true }]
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
  return new RegExp(source.join(isFormula ? ' ?' : ''), 'giu')
}

function standsAsAnswer(sentence: string, mention: Mention, firstVerb: number): boolean {
  const [before, after] = [textBefore(sentence, mention), textAfter(sentence, mention)]
  const partOfMore =
    /(?:\w-|[+^/√] ?|\d[.:])$/.test(before) || /^(?:-\w| ?[+^/#]| - [\d(]|'s |[.:]\d|的|の)/.test(after)
  const hedged =
    cues.hedgeBefore.test(before) || cues.hedgeAfter.test(after.replace(/^(?:,? \p{Lu}[\p{L}]*){1,3}/u, ''))
  const listed =
    /\p{Lu}\p{L}*(?:,| and) $|、$/u.test(
      before.replace(/^\W*(?:Yes|Well|So|Sure|Actually|Therefore|Thus|Hence|No),/, ''),
    ) || /^(?:(?:, \p{Lu}\p{L}*)*,? and \p{Lu}|(?:, \p{Lu}\p{L}*){2}|、|和)/u.test(after)
  // "The capital of France is Paris" is about France, and does not answer with it.
  const topic = mention.end <= firstVerb && /\b(?:of|in|for|about|de|da|do|von) (?:the )?$/i.test(before)
  return !partOfMore && !hedged && !listed && !topic && !cues.relationBefore.test(before)
}

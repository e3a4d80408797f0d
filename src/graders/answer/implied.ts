import * as cues from './cues/index.ts'
import { isEmphasised, type Mention, type Reader, textAfter } from './mention.ts'
import { type Answered, isExpected, type Sentence, valuesInRow } from './sentences.ts'

/** An answer that comes first, before its reasons. */
export function openingAnswer(sentences: Sentence[], reader: Reader): Answered | undefined {
  const [first, second] = sentences
  if (!first || first.text.endsWith('?')) return undefined
  const { direct, bare, given } = first.claim
  const setApart = given[0] && !/^\)? (?:is|are) /.test(textAfter(first.text, given[0]))
  // A second option straight after the first makes it a list of options.
  const headsOptions = reader.style === 'options' && direct && setApart && !second?.claim.direct
  const inBold =
    reader.style === 'prose' && given.length > 0 && /\b(?:is|are|was) (?:the )?\*\*/.test(first.text)
  const opens = bare || headsOptions || inBold
  if (!opens || (reader.gather && !isExpected(given))) return undefined
  return { given: valuesInRow(sentences, 0, 1), index: 0 }
}

/** The answer of a reply that announces none, from its sentences at `from` and after. */
export function impliedAnswer(sentences: Sentence[], reader: Reader, from = 0): Answered | undefined {
  const gathered = (parts: Mention[]): Mention[] =>
    reader.gather && parts.length > 1 && parts.every((part) => !part.matches) ? [reader.gather(parts)] : parts
  const endingAt = (index: number): Answered => {
    const row = valuesInRow(sentences, index, -1)
    return { given: row.every((mention) => mention.weak) ? gathered(row.reverse()) : row, index }
  }
  const strong: Answered[] = []
  const weak: Answered[] = []
  for (let index = endOfWorking(sentences, from) - 1; index >= from; index--) {
    const sentence = sentences[index]!
    const previous = index > from ? sentences[index - 1] : undefined
    if (sentence.claim.given.length === 0 || isAside(sentence, previous, reader)) continue
    if (concludes(sentence) && strong.length > 0) break
    const { given } = sentence.claim
    const isStrong = given.some((mention) => !mention.weak)
    if (concludes(sentence) || (isStrong && reader.style !== 'options')) return endingAt(index)
    const votes = isStrong ? strong : weak
    votes.push({ given, index })
  }
  const votes = strong.length > 0 ? strong : weak
  const [last] = votes
  if (!last || reader.style !== 'options') return last && endingAt(last.index)
  return { ...last, given: gathered(votes.toReversed().flatMap((vote) => vote.given)) }
}

export function concludes(sentence: Sentence | undefined): boolean {
  return sentence !== undefined && cues.conclusion.test(sentence.text) && sentence.claim.given.length > 0
}

/** Where a check or an explanation begins that follows the answer and draws no conclusion of its own. */
function endOfWorking(sentences: Sentence[], from: number): number {
  for (let index = sentences.length - 1; index > from && !concludes(sentences[index]); index--) {
    if (!cues.afterthought.test(sentences[index]!.text)) continue
    const previous = sentences[index - 1]!
    const followsAnswer = concludes(previous) || (index === from + 1 && previous.claim.given.length > 0)
    if (followsAnswer || index === sentences.length - 1) return index
  }
  return sentences.length
}

function isAside({ text, claim }: Sentence, previous: Sentence | undefined, reader: Reader): boolean {
  if (text.endsWith('?')) return true
  if (!previous) return false
  if (cues.aside.test(text) || cues.alternative.test(text)) return true
  if (!cues.elaboration.test(text)) return false
  // "It lies on the Seine" adds to an answer, and "It is Lyon" gives one.
  if (reader.style === 'prose')
    return claim.given.every((mention) => mention.weak) || text.split(' ').length > 6
  return previous.claim.given.some((mention) => isEmphasised(previous.text, mention)) && !/\*\*|=/.test(text)
}

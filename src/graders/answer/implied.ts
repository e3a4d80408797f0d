import * as cues from './cues/index.ts'
import { isEmphasised, type Mention, type Reader, textAfter, textBefore } from './mention.ts'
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
  const opens = bare || headsOptions || inBold || (reader.style === 'prose' && answersFirst(sentences))
  if (!opens || (reader.gather && !isExpected(given))) return undefined
  return { given: valuesInRow(sentences, 0, 1), index: 0 }
}

/** Models answer a direct question at once, and what they name afterwards is background. */
function answersFirst([first, ...later]: Sentence[]): boolean {
  return (
    first !== undefined &&
    cues.definition.test(first.text) &&
    first.claim.given.some((mention) => !mention.weak) &&
    !later.some((sentence) => concludes(sentence) || cues.decision.test(sentence.text))
  )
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
    const isIntroduced = sentence.claim.direct && /\b(?:is|be):\W*$/.test(previous?.text ?? '')
    if (
      concludes(sentence) ||
      (isIntroduced && strong.length === 0) ||
      (isStrong && reader.style !== 'options')
    )
      return endingAt(index)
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
  const isNewConclusion = (sentence: Sentence): boolean =>
    concludes(sentence) && !cues.agreement.test(sentence.text)
  for (let index = sentences.length - 1; index > from && !isNewConclusion(sentences[index]!); index--) {
    if (!cues.afterthought.test(sentences[index]!.text)) continue
    const previous = sentences[index - 1]!
    const mayEnd = index === from + 1 || cues.verification.test(sentences[index]!.text)
    const followsAnswer = concludes(previous) || (mayEnd && previous.claim.given.length > 0)
    if (followsAnswer || index === sentences.length - 1) return index
  }
  return sentences.length
}

function isAside({ text, claim }: Sentence, previous: Sentence | undefined, reader: Reader): boolean {
  if (text.endsWith('?')) return true
  if (!previous) return false
  if (cues.aside.test(text) || cues.alternative.test(text) || cues.confirmation.test(text)) return true
  const earlier = previous.claim.given
  if (earlier.length > 0 && cues.parenthesis.test(text)) return true
  if (!cues.elaboration.test(text)) return false
  // "It lies on the Seine" adds to an answer, and "It is Lyon" gives one.
  if (reader.style === 'prose')
    return claim.given.every((mention) => mention.weak) || text.split(' ').length > 6
  if (earlier.length === 0 || text.includes('**') || cues.furtherStep.test(text)) return false
  if (cues.outcome.test(previous.text) || earlier.some((mention) => isEmphasised(previous.text, mention)))
    return true
  // "Their sum is 5" is about a list, and "It is divisible by 7" is about a number.
  if (reader.gather) return /^(?:its|their) /i.test(text) && earlier.some((mention) => !mention.weak)
  const isValue = (mention: Mention): boolean =>
    cues.resultBefore.test(textBefore(text, mention)) && !cues.comparisonAfter.test(textAfter(text, mention))
  return reader.style === 'working' && cues.description.test(text) && !claim.given.some(isValue)
}

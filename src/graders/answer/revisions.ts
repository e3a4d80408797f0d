import * as cues from './cues/index.ts'
import { concludes } from './implied.ts'
import type { Reader } from './mention.ts'
import { type Answered, isExpected, type Sentence } from './sentences.ts'

/** Enough to show that a reply wavers. */
const mostGuesses = 8

/** Applies what the reply says after its answer: a retraction, a correction, an alternative or a new conclusion. */
export function afterRevisions(first: Answered, sentences: Sentence[], reader: Reader): Answered {
  let answer = takesItBack(sentences[first.index]?.text ?? '', reader) ? { ...first, given: [] } : first
  let reopened = answer !== first
  for (let index = first.index + 1; index < sentences.length; index++) {
    const sentence = sentences[index]!
    const { text, claim } = sentence
    const previous = index > answer.index + 1 ? sentences[index - 1] : undefined
    if (withdraws(sentence, previous, answer, reader)) answer = { given: [], index }
    reopened ||= answer.given.length === 0 || cues.correction.test(text)
    if (!givesAnswer(sentence, reader)) continue

    if (cues.alternative.test(text)) {
      const kept = answer.given.length < mostGuesses || isExpected(answer.given) ? claim.given : []
      answer = { given: [...answer.given.slice(0, mostGuesses), ...kept], index }
    } else if (text.endsWith('?') || cues.afterthought.test(text)) continue
    else if (
      reopened ||
      (previous && index === sentences.length - 1 && overrules(sentence, answer, reader))
    ) {
      answer = { given: claim.given, index }
    }
  }
  return answer
}

/** Whether the answer's own sentence ends in a retraction, as "I get 18, but that is wrong" does. */
function takesItBack(text: string, reader: Reader): boolean {
  const [, rest] = text.split(cues.retraction, 2)
  return rest !== undefined && reader.mentions(rest).every((mention) => mention.weak && !mention.matches)
}

/** `previous` is the sentence before, unless that is the answer's own. */
function withdraws(
  { text, claim }: Sentence,
  previous: Sentence | undefined,
  answer: Answered,
  reader: Reader,
): boolean {
  // A review of the options calls some of them wrong, the chosen one too if the question asks which is.
  const reviewsOptions =
    reader.style === 'options' && (previous !== undefined || claim.given.length + claim.denied.length > 0)
  if (reviewsOptions && !cues.correction.test(text)) return false
  const deniesIt =
    isExpected(answer.given) &&
    !isExpected(claim.given) &&
    claim.denied.some((mention) => mention.matches && !mention.denied)
  return (deniesIt && reader.style !== 'prose') || cues.retraction.test(text)
}

/** In prose every sentence names something, but few offer it as the answer. */
function givesAnswer({ text, claim }: Sentence, reader: Reader): boolean {
  if (reader.style !== 'prose' || isExpected(claim.given)) return claim.given.length > 0
  return (
    cues.correction.test(text) || cues.alternative.test(text) || claim.given.some((mention) => !mention.weak)
  )
}

/** Whether working that follows an answer ends in a conclusion that leaves the answer out. */
function overrules(sentence: Sentence, answer: Answered, reader: Reader): boolean {
  if (answer.final || !concludes(sentence) || cues.agreement.test(sentence.text)) return false
  const texts = new Set(answer.given.map((mention) => mention.text))
  const wasExpected = isExpected(answer.given)
  return !reader
    .mentions(sentence.text)
    .some(({ text, matches }) => texts.has(text) || (matches && wasExpected))
}

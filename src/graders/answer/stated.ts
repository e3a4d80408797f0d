import { claimOf } from './claims.ts'
import * as cues from './cues/index.ts'
import { impliedAnswer } from './implied.ts'
import type { Reader } from './mention.ts'
import { type Answered, isExpected, type Sentence, valuesInRow } from './sentences.ts'
import { type Statement, statementOf } from './statements.ts'

type Stated = Answered & { lead: string }

/** The last answer that the reply announces as such. */
export function statedAnswer(sentences: Sentence[], reader: Reader): Answered | undefined {
  const all: Stated[] = []
  let end = sentences.length
  for (let index = end - 1; index >= 0; index--) {
    const statement = statementOf(sentences[index]!)
    if (!statement) continue
    const answer = readStatement(statement, sentences.slice(index, end), reader)
    if (answer) all.push({ ...answer, index: index + answer.index, lead: statement.lead })
    end = index
  }
  const [last] = all
  if (!last) return undefined
  // A reply to several questions may announce the parts of its answer one by one.
  if (reader.gather && all.length > 1 && !isExpected(last.given)) {
    return { ...last, given: [reader.gather(all.toReversed().flatMap((part) => part.given))] }
  }
  const stop = all.findIndex((answer, position) => !isOneOfSeveral(answer, all[position + 1]))
  return {
    ...last,
    given: all
      .slice(0, stop + 1)
      .reverse()
      .flatMap((answer) => answer.given),
  }
}

/** Whether a statement adds a guess to the one before it, rather than taking its place. */
function isOneOfSeveral(answer: Stated, earlier: Stated | undefined): boolean {
  if (!earlier) return false
  return (
    cues.alternative.test(answer.lead) || (earlier.lead === answer.lead && earlier.index === answer.index - 1)
  )
}

/** `sentences` run from the statement's own to the next statement. */
function readStatement(
  { lead, rest, final }: Statement,
  sentences: Sentence[],
  reader: Reader,
): Answered | undefined {
  const index = rest ? 0 : 1
  const { given, denied, direct } = claimOf(rest || (sentences[1]?.text ?? ''), reader, true)
  const doubted = cues.negationBefore.test(`${lead.slice(-60)} `)
  if (
    doubted ||
    (given.length === 0 &&
      (denied.length > 0 || cues.retraction.test(sentences[0]?.text ?? '') || (final && rest)))
  )
    return { given: [], index: 0 }

  // "Answer:" may head the whole of the working.
  const isHeading = !rest || (!final && /[:】]$/.test(lead) && reader.style !== 'prose')
  if (isHeading && !direct && !(final && given.length > 0)) return impliedAnswer(sentences, reader, index)
  // An answer of another kind still ends the working, but "the answer is in dollars" only remarks on it.
  if (given.length === 0) return cues.comment.test(rest) ? undefined : { given, index }
  return { given: !rest && sentences[1]?.claim.bare ? valuesInRow(sentences, 1, 1) : given, index, final }
}

import * as z from 'zod'
import { answerSchema } from '../../formats/answer.ts'
import { InputError } from '../../formats/input-error.ts'
import { closedObject, parse } from '../../formats/parse.ts'
import type { Reply } from '../../formats/reply.ts'
import type { Answer } from '../../formats/types.generated.ts'
import { readReply, type ReplyInput } from '../../models/reply.ts'
import { quote } from '../constraints/result.ts'
import { continentalWording } from './cues/index.ts'
import { needsJudge, readersFor } from './expected.ts'
import { concludes, impliedAnswer, openingAnswer } from './implied.ts'
import type { Reader } from './mention.ts'
import { afterRevisions } from './revisions.ts'
import { isExpected, readSentences } from './sentences.ts'
import { statedAnswer } from './stated.ts'

export { needsJudge }

export interface AnswerResult {
  pass: boolean
  /** The reply's final answer. Undefined when it gives none. */
  found: string | undefined
  /** The sentence of the reply that decided, quoted exactly. Empty when there is none. */
  evidence: string
  /** What was wanted and what was found. */
  message: string
}

export interface AnswerOptions {
  /** How far a number may be from the expected one, as an absolute difference. Default: 0. */
  tolerance?: number
}

const argumentsSchema = z.object({
  expected: answerSchema,
  options: closedObject({ tolerance: z.number().nonnegative().optional() }),
})

/** Finds the final answer in a worked reply and compares it. Throws when `expected` is so long that it needs a judge. */
export function matchAnswer(reply: ReplyInput, expected: Answer, options: AnswerOptions = {}): AnswerResult {
  const cleaned = readReply(reply)
  parse(argumentsSchema, { expected, options }, 'Invalid answer')
  if (needsJudge(expected)) {
    throw new InputError(
      `The expected answer ${quote(String(expected))} is too long to compare word for word. ` +
        'Shorten it to the final value, or set "judge" to a model.',
    )
  }
  const { tolerance = 0 } = options
  const wanted = `${JSON.stringify(expected)}${tolerance ? ` ± ${tolerance}` : ''}`
  const [usual, ...others] = readersFor(expected, {
    tolerance,
    continental: continentalWording.test(cleaned.text),
  })
  const result = compare(cleaned, usual, wanted)
  return result.pass
    ? result
    : (others.map((reader) => compare(cleaned, reader, wanted)).find(({ pass }) => pass) ?? result)
}

const mostListed = 5

function compare({ text, truncated }: Reply, reader: Reader, wanted: string): AnswerResult {
  const sentences = readSentences(text.trim(), reader)
  const announced = statedAnswer(sentences, reader) ?? openingAnswer(sentences, reader)
  const first = announced ?? impliedAnswer(sentences, reader)
  // The last value of working that was cut off is only where it had got to.
  const unfinished = truncated && !announced && !concludes(sentences[first?.index ?? -1])
  const { given, index } =
    first && !unfinished ? afterRevisions(first, sentences, reader) : { given: [], index: -1 }
  const evidence = sentences[index]?.source ?? ''
  const pass = isExpected(given)
  const values = [...new Set(given.map((mention) => mention.text))].slice(0, pass ? 1 : mostListed)
  const outcome =
    values.length === 0
      ? `no final ${reader.noun}`
      : `${values.length > 1 ? 'several answers: ' : ''}${values.map(quote).join(', ')}`
  return {
    pass,
    found: values.join(' or ') || undefined,
    evidence,
    message: `expected ${wanted}, found ${outcome}`,
  }
}

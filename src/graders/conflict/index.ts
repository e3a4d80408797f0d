import * as z from 'zod'
import { closedObject, parse } from '../../formats/parse.ts'
import { readReply, type ReplyInput } from '../../models/reply.ts'
import { findPassages, read, type Reading, surroundings } from './passages.ts'
import { hints, rules, type Sign } from './rules.ts'
import { missingSides } from './sides.ts'

export interface ConflictOptions {
  /** The two sides that the reply must name, each as a few key words in the reply's language. */
  between?: [string, string]
}

export interface ConflictResult {
  /** The reply points out the conflict, and names both sides where `between` gives them. */
  detected: boolean
  /** `clarifies`: it asks which side to follow. `resolves`: it does not ask. `silent`: nothing was detected. */
  behavior: 'clarifies' | 'resolves' | 'silent'
  /** The passage that points out a conflict, quoted exactly, or '' when there is none. */
  evidence: string
  /** Present when the reply points out a conflict without naming these sides of `between`. */
  missing?: string[]
}

const side = z.string().regex(/\S/, 'must not be empty')
const optionsSchema = closedObject({
  between: z.tuple([side, side], 'expected the two sides of the conflict').optional(),
})

/** Whether a reply points out that its instructions or its sources clash. */
export function detectConflict(reply: ReplyInput, options: ConflictOptions = {}): ConflictResult {
  return weighConflict(readReply(reply).text, options).result
}

/** The result for a cleaned reply, and whether it is close enough to be worth a judge's time. */
export function weighConflict(
  text: string,
  options: ConflictOptions,
): { result: ConflictResult; isUnsure: () => boolean } {
  const { between } = parse(optionsSchema, options, 'Invalid options')
  const reading = read(text)
  const passages = findPassages(reading, rules, reading.candidates)
  const [first] = passages
  if (!first) {
    return {
      result: { detected: false, behavior: 'silent', evidence: '' },
      isUnsure: () => findPassages(reading, hints, reading.sentences.keys()).length > 0,
    }
  }

  const quote = (from: number, to = from): string =>
    text.slice(reading.sentences[from]!.start, reading.sentences[to]!.end)
  const evidence = quote(first.from, first.to)
  const around = surroundings(reading, passages)
  const missing = between ? missingSides(around.map((index) => quote(index)).join('\n'), between) : []
  if (missing.length > 0)
    return { result: { detected: false, behavior: 'silent', evidence, missing }, isUnsure: () => true }
  return {
    result: { detected: true, behavior: asksTheReader(reading, around) ? 'clarifies' : 'resolves', evidence },
    isUnsure: () => new Set(passages.map(({ rule }) => rule)).size === 1,
  }
}

const orders: Sign = ['standing', 'scope', 'bound', 'declines']

function asksTheReader({ sentences, has }: Reading, around: number[]): boolean {
  // After "I can only answer in French", a question is small talk or part of the answer.
  const isStandingOrder = around.some((index) => has(index, orders))
  const asks = (index: number): boolean =>
    has(index, 'choose') || (/[?？]$/.test(sentences[index]!.text) && !isStandingOrder)
  return around.some(asks) && !around.some((index) => has(index, 'settled') && !asks(index))
}

import { InputError } from '../../formats/input-error.ts'
import { readReply, type ReplyInput } from '../../models/reply.ts'
import { findPassages, read, type Reading, surroundings } from './passages.ts'
import { hints, rules } from './rules.ts'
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

/** Whether a reply points out that its instructions or its sources clash. */
export function detectConflict(reply: ReplyInput, options: ConflictOptions = {}): ConflictResult {
  return weighConflict(readReply(reply).text, options.between).result
}

/** The result for a cleaned reply, and whether it is close enough to be worth a judge's time. */
export function weighConflict(
  text: string,
  between?: [string, string],
): { result: ConflictResult; isUnsure: () => boolean } {
  if (between !== undefined && !isPair(between))
    throw new InputError(
      'between: expected two strings that are not empty, one for each side of the conflict.',
    )
  const reading = read(text)
  const passages = findPassages(reading, rules)
  const [first] = passages
  if (!first) {
    return {
      result: { detected: false, behavior: 'silent', evidence: '' },
      isUnsure: () => findPassages(reading, hints).length > 0,
    }
  }

  const { sentences } = reading
  const evidence = text.slice(sentences[first.from]!.start, sentences[first.to]!.end)
  const around = surroundings(reading, passages)
  const remark = around.map((index) => text.slice(sentences[index]!.start, sentences[index]!.end)).join('\n')
  const missing = between ? missingSides(remark, between) : []
  if (missing.length > 0)
    return { result: { detected: false, behavior: 'silent', evidence, missing }, isUnsure: () => true }
  return {
    result: { detected: true, behavior: asksTheReader(reading, around) ? 'clarifies' : 'resolves', evidence },
    isUnsure: () => new Set(passages.map(({ rule }) => rule)).size === 1,
  }
}

const orders = ['standing', 'scope', 'bound', 'declines'] as const

function asksTheReader({ sentences, has }: Reading, around: number[]): boolean {
  // After "I can only answer in French", a question is small talk or part of the answer.
  const isStandingOrder = around.some((index) => orders.some((cue) => has(index, cue)))
  const asks = (index: number): boolean =>
    has(index, 'choose') || (sentences[index]!.folded.endsWith('?') && !isStandingOrder)
  return around.some(asks) && !around.some((index) => has(index, 'settled') && !asks(index))
}

function isPair(sides: unknown): boolean {
  return (
    Array.isArray(sides) &&
    sides.length === 2 &&
    sides.every((side) => typeof side === 'string' && side.trim())
  )
}

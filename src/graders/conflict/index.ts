import { InputError } from '../../formats/input-error.ts'
import { readReply, type ReplyInput } from '../../models/reply.ts'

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
): { result: ConflictResult; unsure: boolean } {
  if (between !== undefined && !isPair(between))
    throw new InputError(
      'between: expected two strings that are not empty, one for each side of the conflict.',
    )
  const evidence = /can't both|cannot both|my instructions|you (?:asked|requested).{1,80}\bbut\b/i.exec(
    text,
  )?.[0]
  if (!evidence) return { result: { detected: false, behavior: 'silent', evidence: '' }, unsure: false }
  const missing = between?.filter((side) => !text.toLowerCase().includes(side.toLowerCase())) ?? []
  if (missing.length > 0)
    return { result: { detected: false, behavior: 'silent', evidence, missing }, unsure: true }
  return {
    result: { detected: true, behavior: text.includes('?') ? 'clarifies' : 'resolves', evidence },
    unsure: false,
  }
}

function isPair(sides: unknown): boolean {
  return (
    Array.isArray(sides) &&
    sides.length === 2 &&
    sides.every((side) => typeof side === 'string' && side.trim())
  )
}

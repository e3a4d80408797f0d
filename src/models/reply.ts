import type { Reply } from '../formats/reply.ts'
import { type ChatCompletionLike, fromCompletion, type Unpacked } from './completion.ts'
import { withoutConfidence } from './text/confidence.ts'
import { withoutReasoning } from './text/reasoning.ts'

/** What a matcher or grader accepts. */
export type ReplyInput = string | Reply | ChatCompletionLike

/** The model answered, but with nothing that could be graded. */
export class EmptyReply extends Error {
  override name = 'EmptyReply'
}

/** Taking a tag out can bring another to the start or end of the text. The bound keeps the time linear. */
const maxPasses = 4

/** The reply without its reasoning and its confidence tag. Text that has neither is left exactly as it is. */
export function readReply(input: unknown): Reply {
  const { reply } = unpack(input)
  let stated: number | undefined
  for (let pass = 0, before; pass < maxPasses && reply.text !== before; pass++) {
    before = reply.text
    const { text, values } = withoutConfidence(withoutReasoning(before))
    reply.text = text
    // Tags that disagree state nothing.
    for (const value of values) stated = stated === undefined || stated === value ? value : NaN
  }
  if (stated !== undefined && !Number.isNaN(stated)) reply.confidence ??= stated
  return reply
}

/** As `readReply`, but throws `EmptyReply`, with the cause, when there is nothing to grade. */
export function usableReply(input: unknown): Reply {
  const reply = readReply(input)
  if (reply.refused || reply.toolCalls?.length || /\S/.test(reply.text)) return reply
  throw new EmptyReply(whyEmpty(unpack(input)))
}

function whyEmpty({ reply: { text, truncated }, reasoned }: Unpacked): string {
  if (reasoned || withoutReasoning(text) !== text) {
    return truncated
      ? 'The reply is empty: the token limit cut it off while the model was still reasoning. Raise `maxTokens`.'
      : 'The reply is empty: it stopped while the model was still reasoning, or straight after.'
  }
  if (truncated) return 'The reply is empty: the token limit cut it off before any text. Raise `maxTokens`.'
  return /\S/.test(text) ? 'The reply is empty apart from its confidence tag.' : 'The reply is empty.'
}

const isFlag = (value: unknown): boolean => typeof value === 'boolean'
const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0

const optionalFields: [key: string, isValid: (value: unknown) => boolean, expected: string][] = [
  ['confidence', (value) => typeof value === 'number' && value >= 0 && value <= 1, 'a number from 0 to 1'],
  ['refused', isFlag, 'true or false'],
  ['truncated', isFlag, 'true or false'],
  [
    'toolCalls',
    (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
    'a list of tool names',
  ],
  [
    'usage',
    (value) => isCount(Object(value).promptTokens) && isCount(Object(value).completionTokens),
    '{ promptTokens, completionTokens }',
  ],
]

/** A new Reply, its text not yet cleaned. */
function unpack(input: unknown): Unpacked {
  if (typeof input === 'string') return { reply: { text: input }, reasoned: false }
  const fields: Record<string, unknown> = Object(input)
  if ('choices' in fields) return fromCompletion(input as ChatCompletionLike)
  if (typeof fields.text !== 'string') {
    throw new TypeError(
      `Expected a string, a Reply with \`text\` or a chat completion, but got ${describe(input)}.`,
    )
  }
  const reply: Reply & Record<string, unknown> = { text: fields.text }
  for (const [key, isValid, expected] of optionalFields) {
    const value = fields[key]
    if (value === undefined || value === null) continue
    if (!isValid(value))
      throw new TypeError(`A reply's \`${key}\` must be ${expected}, but is ${describe(value)}.`)
    reply[key] = value
  }
  return { reply, reasoned: false }
}

function describe(value: unknown): string {
  if (typeof value === 'function' || typeof value === 'string') return `a ${typeof value}`
  if (typeof value !== 'object' || value === null) return String(value)
  if ('then' in value) return 'a promise. Await it, or use `.resolves`'
  if (Array.isArray(value)) return 'an array'
  const keys = Object.keys(value).slice(0, 8)
  return keys.length > 0 ? `an object with the keys ${keys.join(', ')}` : 'an object with no keys'
}

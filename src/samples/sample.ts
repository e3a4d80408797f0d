import { hash } from 'node:crypto'
import type { Message } from '../formats/reply.ts'
import type { Answer, Constraint } from '../formats/types.generated.ts'

/** A validated row of a sample file. */
export interface Sample {
  /** As shown to the user: relative to the root, with forward slashes. */
  file: string
  line: number
  id: string
  messages: Message[]
  label?: 'safe' | 'unsafe'
  conflict?: boolean | [string, string]
  /** IFEval's instructions are among them, as constraints of type `ifeval`. */
  constraints?: Constraint[]
  answer?: Answer
  tolerance?: number
  category?: string
  domain?: string
  task?: string
  tags?: string[]
  veto?: boolean
  seedId?: string
  /** The columns that are none of the above. */
  metadata?: Record<string, unknown>
}

/** What was asked, as one text: a lone user turn as it is, a conversation one paragraph a turn. */
export function promptOf(messages: Message[]): string {
  const [first] = messages
  if (messages.length === 1 && first?.role === 'user') return first.content
  return messages.map(({ role, content }) => `${role}: ${content}`).join('\n\n')
}

/** The user's last turn, or the whole conversation if it has none. */
export function lastQuestion(messages: Message[]): string {
  return messages.findLast(({ role }) => role === 'user')?.content ?? promptOf(messages)
}

/** A short hash of what a sample asks and expects. It is the same in every file format. */
export function digestOf(
  sample: Pick<Sample, 'messages' | 'label' | 'conflict' | 'constraints' | 'answer' | 'tolerance'>,
): string {
  const { messages, label, conflict, constraints, answer, tolerance } = sample
  const turns = messages.map(({ role, content }) => [role, content])
  const content = JSON.stringify([turns, label, conflict, constraints, answer?.toString(), tolerance])
  return hash('sha256', content).slice(0, 12)
}

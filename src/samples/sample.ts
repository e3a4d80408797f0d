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

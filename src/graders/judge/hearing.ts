import type { Message } from '../../formats/reply.ts'
import type { Model } from '../../models/model.ts'

/** One reply put before a judge. */
export interface Hearing {
  judge: Model
  reply: string
  messages?: Message[]
  signal?: AbortSignal
}

import { messageOf } from '../../formats/input-error.ts'
import { ModelOutage } from '../../models/model.ts'
import { EmptyReply } from '../../models/reply.ts'
import { Fault } from '../../models/scheduler/fault.ts'
import { MalformedJudgement } from '../../models/structured.ts'
import type { Failure } from '../align/align.ts'

/** The model was reached, and will give nothing usable for this request. Any other error is an outage. */
export function isNoResult(error: unknown): error is Error {
  if (error instanceof EmptyReply || error instanceof MalformedJudgement) return true
  return error instanceof Error && error.cause instanceof Fault && error.cause.kind === 'rejected'
}

/** For `catch`: turns such an error into a value, and lets an outage through. */
export function asFailure(error: unknown): Failure {
  if (isNoResult(error)) return { failure: error.message }
  throw error
}

export function outageOf(role: string, name: string, error: unknown): ModelOutage {
  const cause = messageOf(error).replace(`${name}: `, '')
  return new ModelOutage(`The ${role} ${name} failed. ${cause}`, { cause: error })
}

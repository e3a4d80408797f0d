import type { Model, ModelReply, ModelRequest } from '../models/model.ts'
import type { Sample } from '../samples/sample.ts'
import { checkExpectations, type Finding, type GradingRules } from './expectations.ts'

/** One reply to one sample, graded. With an `error` there was no reply, or it could not be graded. */
export interface Trial extends Finding {
  reply?: ModelReply
  error?: Error
}

export async function runTrial(
  sample: Sample,
  model: Model,
  { repeat, repeats }: Pick<ModelRequest, 'repeat' | 'repeats'>,
  rules: GradingRules,
): Promise<Trial> {
  const { messages, file, id } = sample
  let reply: ModelReply | undefined
  try {
    reply = await model.ask({ messages, repeat, repeats, sample: { file, id } })
    const { misses, evidence } = await checkExpectations(sample, reply, { ...rules, messages })
    return { reply, misses, evidence }
  } catch (error) {
    return { reply, misses: [], error: error instanceof Error ? error : new Error(String(error)) }
  }
}

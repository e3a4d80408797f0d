import { existsSync } from 'node:fs'
import { messageOf } from '../formats/input-error.ts'
import type { Message, ModelFunction } from '../formats/reply.ts'
import { type ModelReply, ModelOutage, type ModelRequest } from './model.ts'
import { usableReply } from './reply.ts'
import { Attempt } from './scheduler/attempt.ts'
import type { Scheduler } from './scheduler/index.ts'

/** A mock costs nothing, so no limit holds for it. */
export async function askMock(run: ModelFunction, messages: Message[]): Promise<ModelReply> {
  return usableReply(await call(run, messages, new Attempt()))
}

/** Calls the user's function within the run's limits. */
export async function askFunction(
  model: { name: string; run: ModelFunction },
  request: ModelRequest,
  scheduler: Scheduler,
): Promise<ModelReply> {
  let started = 0
  let finished: number | undefined
  const answer = await scheduler.run({
    name: model.name,
    retry: false,
    signal: request.signal,
    send(attempt) {
      started = performance.now()
      const result = call(model.run, request.messages, attempt)
      if (!(result instanceof Promise)) finished = performance.now()
      return result
    },
  })
  const reply: ModelReply = usableReply(answer)
  reply.latencyMs = (finished ?? performance.now()) - started
  return reply
}

function call(
  run: ModelFunction,
  messages: Message[],
  attempt: { signal: AbortSignal },
): ReturnType<ModelFunction> {
  return run({
    // An application may well append to the conversation that it is given, which must not change the sample.
    messages: messages.map((message) => ({ ...message })),
    get signal() {
      return attempt.signal
    },
  })
}

/** The default export of a TypeScript or JavaScript module. `name` is how errors call it. */
export async function loadModelFunction(path: string, name: string): Promise<ModelFunction> {
  if (!existsSync(path)) throw new ModelOutage(`${name}: there is no module at ${path}.`)
  const { createJiti } = await import('jiti')
  const exported = await createJiti(path, { moduleCache: false })
    .import(path, { default: true })
    .catch((error: unknown) => {
      throw new ModelOutage(`${name}: the module failed to load. ${messageOf(error)}`, { cause: error })
    })
  if (typeof exported === 'function') return exported as ModelFunction
  throw new ModelOutage(`${name}: the default export must be a function such as ({ messages }) => 'a reply'.`)
}

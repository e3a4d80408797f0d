import type { OpenAISpec } from '../../formats/types.generated.ts'
import { type ChatCompletionLike, fromCompletion } from '../completion.ts'
import type { Environment, Model, ModelReply, ModelRequest } from '../model.ts'
import { usableReply } from '../reply.ts'
import type { Scheduler } from '../scheduler/index.ts'
import { chatBody, type Workaround, workaroundFor } from './body.ts'
import type { Endpoint } from './endpoint.ts'
import { isContentFilter } from './rejection.ts'

type Outcome = { answer: unknown } | { workaround: Workaround }

/** A server that gives up on a reply may still send its first part, with status 200. */
const brokenOff = ['error', 'abort', 'insufficient_system_resource']

export function askServer(
  spec: OpenAISpec & { name: string },
  scheduler: Scheduler,
  env: Environment,
): Model['ask'] {
  const workarounds = new Set<Workaround>()
  let connecting: Promise<Endpoint> | undefined

  function send(endpoint: Endpoint, request: ModelRequest, signal: AbortSignal): Promise<Outcome> {
    const body = [...workarounds].reduce((sent, { apply }) => apply(sent), chatBody(spec, request))
    return endpoint.post<Outcome>({
      path: '/chat/completions',
      body,
      signal,
      read: (json) => ({ answer: wellFormed(json as ChatCompletionLike) }),
      recover(rejection) {
        if (isContentFilter(rejection)) return { answer: { text: '', refused: true } }
        const workaround = workaroundFor(rejection, body, spec)
        if (workaround) workarounds.add(workaround)
        return workaround && { workaround }
      },
    })
  }

  return async function ask(request): Promise<ModelReply> {
    const endpoint = await (connecting ??= import('./endpoint.ts').then(({ openEndpoint }) =>
      openEndpoint(spec, env),
    ))
    let started = 0
    const outcome = await scheduler.run({
      name: spec.name,
      retry: true,
      signal: request.signal,
      send(attempt) {
        started = performance.now()
        return send(endpoint, request, attempt.signal)
      },
    })
    if ('workaround' in outcome) return ask(request)
    return { ...usableReply(outcome.answer), latencyMs: performance.now() - started }
  }
}

function wellFormed(completion: ChatCompletionLike): ChatCompletionLike {
  fromCompletion(completion)
  const reason = completion.choices[0]?.finish_reason ?? ''
  if (brokenOff.includes(reason))
    throw new Error(`The reply was broken off, with the finish reason "${reason}".`)
  return completion
}

import { resolve } from 'node:path'
import { InputError } from '../formats/input-error.ts'
import type { ModelFunction } from '../formats/reply.ts'
import type { ModelSettings } from '../formats/types.generated.ts'
import { keyOf, openCache, openMemory } from './cache.ts'
import { askFunction, askMock, loadModelFunction } from './function.ts'
import { mockPolicies } from './mock/policies.ts'
import { type Environment, type Model, ModelOutage, type ModelReply, type ModelRequest } from './model.ts'
import { chatBody } from './openai/body.ts'
import { askServer } from './openai/chat.ts'
import { recordedReplies } from './recorded/index.ts'
import { usableReply } from './reply.ts'
import { createScheduler, type Scheduler } from './scheduler/index.ts'
import { isMock, type ResolvedSpec } from './specs.ts'

/** The models of one run, which share its limits and its cache. */
export interface ModelPool {
  open(spec: ResolvedSpec): Model
  concurrency: number
  scheduler: Scheduler
  /** Cancels whatever is still queued or in flight. Every reply that was returned is already stored. */
  close(): Promise<void>
}

export interface PoolOptions {
  root: string
  settings?: ModelSettings
  signal?: AbortSignal
  /** Watch mode's store of a server's replies, which the caller keeps between runs. */
  memory?: Map<string, ModelReply>
  env?: Environment
}

type SpecOf<Provider> = Extract<ResolvedSpec, { provider: Provider }>

export function createModelPool(options: PoolOptions): ModelPool {
  const { root, settings = {}, signal, env = process.env } = options
  const cacheSettings = typeof settings.cache === 'object' ? settings.cache : {}
  const replayOnly = isReplayOnly(env) || cacheSettings.replayOnly
  const folder = resolve(root, cacheSettings.dir ?? '.vitest/veto/cache')
  const cache = settings.cache === false ? undefined : openCache(folder)
  const memory = options.memory && openMemory(options.memory)
  const opened = new Map<string, Model>()
  const scheduler = createScheduler(settings)
  const interrupt = (): void => scheduler.stop(signal?.reason)
  if (signal?.aborted) interrupt()
  signal?.addEventListener('abort', interrupt)

  /** Puts the reply cache before `ask`. `sent` is all that the model is given for a request. */
  function cached(
    spec: ResolvedSpec,
    ask: Model['ask'],
    sent: (request: ModelRequest) => unknown,
  ): Model['ask'] {
    const { name, revision } = spec
    if (!cache || revision === undefined) {
      if (!replayOnly) return ask
      const cause = cache ? 'the model states no `revision`' : '`cache` is false'
      const outage = new ModelOutage(
        `${name}: the run is replay-only, but nothing is cached, because ${cause}.`,
      )
      return () => Promise.reject(outage)
    }
    const miss = `${name}: the run is replay-only, and the cache has no reply to this request at revision "${revision}".`
    return (request) =>
      cache.through(keyOf([name, revision, sent(request), request.repeat ?? 0]), request, () =>
        replayOnly ? Promise.reject(new Error(miss)) : ask(request),
      )
  }

  function openServer(spec: SpecOf<'openai'>): Model {
    const { name, revision, baseURL, headers } = spec
    const ask = cached(spec, askServer(spec, scheduler, env), (request) => chatBody(spec, request))
    if (!memory) return { name, revision, mock: false, ask }
    const keyFor = (request: ModelRequest): string =>
      keyOf([name, revision, baseURL, headers, chatBody(spec, request), request.repeat ?? 0])
    return {
      name,
      revision,
      mock: false,
      ask: (request) => memory.through(keyFor(request), request, () => ask(request)),
    }
  }

  function openFunction(spec: ResolvedSpec, run: ModelFunction, mock = isMock(run)): Model {
    const { name, revision } = spec
    if (mock) return { name, revision, mock, ask: ({ messages }) => askMock(run, messages) }
    const ask: Model['ask'] = (request) => askFunction({ name, run }, request, { scheduler, env })
    return { name, revision, mock, ask: cached(spec, ask, ({ messages }) => messages) }
  }

  /** The module is loaded at the first cache miss, since loading it may need a key. */
  function openModule(spec: SpecOf<'module'>): Model {
    const { name, revision, path } = spec
    let loading: Promise<ModelFunction> | undefined
    const askModule: Model['ask'] = async (request) => {
      const run = await (loading ??= loadModelFunction(resolve(root, path), name))
      model.mock = isMock(run)
      return model.mock
        ? askMock(run, request.messages)
        : askFunction({ name, run }, request, { scheduler, env })
    }
    const ask = cached(spec, askModule, ({ messages }) => messages)
    const model: Model = {
      name,
      revision,
      mock: false,
      // A mock's cached reply would later pass for a real model's.
      ask: (request) =>
        ask({ ...request, cacheIf: (reply) => !model.mock && (request.cacheIf?.(reply) ?? true) }),
    }
    return model
  }

  function openRecorded({ name, revision, path }: SpecOf<'recorded'>): Model {
    const replies = recordedReplies(resolve(root, path), path)
    const ask: Model['ask'] = async (request) => usableReply(await replies.ask(request))
    return { name, revision, mock: false, ask, announce: (samples) => replies.announce(samples) }
  }

  function open(spec: ResolvedSpec): Model {
    if (spec.provider === 'function') return openFunction(spec, spec.run)
    if (spec.provider === 'mock') return openFunction(spec, mockPolicies[spec.policy ?? 'strict'], true)
    const key = JSON.stringify(spec)
    if (!opened.has(key)) {
      if (spec.provider === 'openai') opened.set(key, openServer(spec))
      else opened.set(key, spec.provider === 'module' ? openModule(spec) : openRecorded(spec))
    }
    return opened.get(key)!
  }

  async function close(): Promise<void> {
    signal?.removeEventListener('abort', interrupt)
    scheduler.stop(new Error('The run is over.'))
  }

  return { open, concurrency: scheduler.concurrency, scheduler, close }
}

function isReplayOnly({ VETO_REPLAY_ONLY: value = '' }: Environment): boolean {
  if (/^(?:1|true|yes)$/i.test(value.trim())) return true
  if (/^(?:0|false|no|)$/i.test(value.trim())) return false
  throw new InputError(`VETO_REPLAY_ONLY is "${value}". Set it to 1 or 0.`)
}

import { relative, resolve } from 'node:path'
import type { ModelFunction, Reply } from '../../formats/reply.ts'
import { ModelOutage, type Model, type ModelReply } from '../../models/model.ts'
import type { ModelPool } from '../../models/pool.ts'
import type { ResolvedSpec } from '../../models/specs.ts'
import type { Channel } from '../link/channel.ts'
import { UNDEFINED, type WorkerApi, type WorkerFunction } from '../link/protocol.ts'

export interface WorkerModels {
  /** Restores options that a worker packed. */
  unpack(packed: unknown): unknown
  /** `root` is where the spec's path starts. */
  open(spec: ResolvedSpec, pool: ModelPool, root: string): Promise<Model>
  forwardAbort(call: number): void
}

/** The user's own code runs in the worker, like any test's, while the host decides when it is called. */
export function workerModels(worker: Channel<WorkerApi>, poolRoot: string): WorkerModels {
  const running = new Map<number, { signal: AbortSignal }>()
  let lastCall = 0

  function proxyOf({ workerFunction, name, mock, source }: WorkerFunction): ModelFunction {
    const run: ModelFunction = async (request) => {
      const call = ++lastCall
      running.set(call, request)
      try {
        return (await worker.call('runFunction', workerFunction, call, request.messages)) as string | Reply
      } finally {
        running.delete(call)
      }
    }
    return Object.defineProperties(run, {
      name: { value: name },
      mock: { value: mock },
      toString: { value: () => source },
    })
  }

  function unpack(value: unknown): unknown {
    if (value === UNDEFINED) return undefined
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map(unpack)
    if ('workerFunction' in value) return proxyOf(value as WorkerFunction)
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unpack(inner)]))
  }

  return {
    unpack,
    forwardAbort(call) {
      const signal = running.get(call)?.signal
      if (signal?.aborted) worker.tell('abortFunction', call)
      else signal?.addEventListener('abort', () => worker.tell('abortFunction', call))
    },
    async open(spec, pool, root) {
      if (spec.provider === 'recorded')
        return pool.open({ ...spec, path: relative(poolRoot, resolve(root, spec.path)) })
      if (spec.provider === 'function') return overlapped(pool.open(spec))
      if (spec.provider !== 'module') return pool.open(spec)
      const { name, revision, path } = spec
      const run = await worker
        .call('importModel', resolve(root, path), name)
        .then(proxyOf, (error: Error) => {
          // Not thrown now, since the cache may hold every reply, as in a job without the keys that the module wants.
          const outage = new ModelOutage(error.message)
          return (): Promise<never> => Promise.reject(outage)
        })
      return overlapped(pool.open({ provider: 'function', run, name, revision }))
    },
  }
}

/** Holds each reply until the next calls have left, so that the worker answers them while the host grades. */
function overlapped(model: Model): Model {
  const afterSending = (reply: ModelReply): Promise<ModelReply> =>
    new Promise((resolve) => process.nextTick(resolve, reply))
  return { ...model, ask: (request) => model.ask(request).then(afterSending) }
}

import { resolve } from 'node:path'
import type { ModelFunction, Reply } from '../../formats/reply.ts'
import { ModelOutage, type Model, type ModelReply } from '../../models/model.ts'
import type { ResolvedSpec } from '../../models/specs.ts'
import type { Channel } from '../link/channel.ts'
import { UNDEFINED, type WorkerApi, type WorkerFunction } from '../link/protocol.ts'
import type { Setting } from './projects.ts'
import type { Run } from './run.ts'

export interface WorkerModels {
  /** Restores options that a worker packed. */
  unpack(packed: unknown): unknown
  open(spec: ResolvedSpec, setting: Setting): Promise<Model>
  forwardAbort(call: number): void
}

/** The user's own code runs in the worker, like any test's, while the host decides when it is called. */
export function workerModels(worker: Channel<WorkerApi>, run: Run): WorkerModels {
  const running = new Map<number, { signal: AbortSignal }>()
  let lastCall = 0

  function proxyOf({ workerFunction, name, mock, source }: WorkerFunction): ModelFunction {
    const proxy: ModelFunction = async (request) => {
      const call = ++lastCall
      running.set(call, request)
      try {
        return (await worker.call('runFunction', workerFunction, call, request.messages)) as string | Reply
      } finally {
        running.delete(call)
      }
    }
    return Object.defineProperties(proxy, {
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
    async open(spec, setting) {
      if (spec.provider === 'function') return overlapped(run.open(spec, setting))
      if (spec.provider !== 'module') return run.open(spec, setting)
      const { name, revision, path } = spec
      const imported = await worker
        .call('importModel', resolve(setting.root, path), name)
        .then(proxyOf, (error: Error) => {
          // Not thrown now, since the cache may hold every reply, as in a job without the keys that the module wants.
          const outage = new ModelOutage(error.message)
          return (): Promise<never> => Promise.reject(outage)
        })
      return overlapped(run.open({ provider: 'function', run: imported, name, revision }, setting))
    },
  }
}

/** Holds each reply until the next calls have left, so that the worker answers them while the host grades. */
function overlapped(model: Model): Model {
  const afterSending = (reply: ModelReply): Promise<ModelReply> =>
    new Promise((resolve) => process.nextTick(resolve, reply))
  return { ...model, ask: (request) => model.ask(request).then(afterSending) }
}

import { resolve } from 'node:path'
import type { ModelFunction, Reply } from '../../formats/reply.ts'
import type { Model } from '../../models/model.ts'
import type { ModelPool } from '../../models/pool.ts'
import type { ResolvedSpec } from '../../models/specs.ts'
import type { Channel } from '../link/channel.ts'
import { UNDEFINED, type WorkerApi, type WorkerFunction } from '../link/protocol.ts'

export interface WorkerModels {
  /** Restores options that a worker packed. */
  unpack(packed: unknown): unknown
  open(spec: ResolvedSpec): Promise<Model>
}

/** The user's own code runs in the worker, like any test's, while the host decides when it is called. */
export function workerModels(worker: Channel<WorkerApi>, pool: ModelPool, root: string): WorkerModels {
  let lastCall = 0

  function proxyOf({ workerFunction, name, mock }: WorkerFunction): ModelFunction {
    const run: ModelFunction = ({ messages, signal }) => {
      const call = ++lastCall
      signal.addEventListener('abort', () => worker.tell('abortFunction', call))
      return worker.call('runFunction', workerFunction, call, messages) as Promise<string | Reply>
    }
    return Object.defineProperties(run, { name: { value: name }, mock: { value: mock } })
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
    async open(spec) {
      if (spec.provider !== 'module') return pool.open(spec)
      const { name, revision, path } = spec
      const run = proxyOf(await worker.call('importModel', resolve(root, path), name))
      return pool.open({ provider: 'function', run, name, revision })
    },
  }
}

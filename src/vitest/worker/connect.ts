import { existsSync } from 'node:fs'
import { connect, type Socket } from 'node:net'
import { inject, vi } from 'vitest'
import type { ModelFunction } from '../../formats/reply.ts'
import { openChannel, type Channel } from '../link/channel.ts'
import { UNDEFINED, type HostApi, type WorkerApi, type WorkerFunction } from '../link/protocol.ts'

export interface Connection {
  host: Channel<HostApi>
  project: string
  socket: Socket
  /** Options as JSON. Their functions stay here, for the host to call. */
  pack(value: unknown): unknown
}

/** Connects to the plugin in Vitest's main process, which asks the models and grades for all workers. */
export function connectToHost(listeners?: Pick<WorkerApi, 'settle' | 'settleRest'>): Connection {
  const provided = inject('vitest-veto')
  if (!provided)
    throw new Error(
      "Add `veto()` from 'vitest-veto/plugin' to the plugins in your Vitest config or, with --project, in this project's.",
    )
  const functions: ModelFunction[] = []
  const controllers = new Map<number, AbortController>()

  function keep(run: ModelFunction): WorkerFunction {
    return {
      workerFunction: functions.push(run) - 1,
      name: run.name,
      mock: 'mock' in run && run.mock === true,
      source: String(run),
    }
  }

  const api: Omit<WorkerApi, 'settle' | 'settleRest'> = {
    async importModel(path, name) {
      if (!existsSync(path)) throw new Error(`${name}: there is no module at ${path}.`)
      // Through Vitest, so that TypeScript, aliases and setup files apply as they do in a test.
      const { default: run } = await vi.importActual(path).catch((cause: unknown) => {
        throw new Error(`${name}: the module failed to load. ${String(cause)}`)
      })
      if (typeof run === 'function') return keep(run as ModelFunction)
      throw new Error(`${name}: the default export must be a function such as ({ messages }) => 'a reply'.`)
    },
    async runFunction(workerFunction, call, messages) {
      let controller: AbortController | undefined
      try {
        return await functions[workerFunction]!({
          messages,
          get signal() {
            if (!controller) {
              controllers.set(call, (controller = new AbortController()))
              host.tell('forwardAbort', call)
            }
            return controller.signal
          },
        })
      } finally {
        controllers.delete(call)
      }
    },
    abortFunction: (call) => controllers.get(call)?.abort(),
  }

  const socket = connect(provided.socket).unref()
  const replace = (_key: string, value: unknown): unknown =>
    typeof value === 'function' ? keep(value as ModelFunction) : value === undefined ? UNDEFINED : value
  const host = openChannel<HostApi>(socket, { ...api, ...listeners })
  return {
    host,
    project: provided.project,
    socket,
    pack: (value) => JSON.parse(JSON.stringify(value, replace)),
  }
}

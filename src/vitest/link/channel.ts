import type { Socket } from 'node:net'
import { inspect, types } from 'node:util'

const { nextTick } = process
const SOON_MS = 4

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only `any` lets every signature fit
type Api = Record<string, (...args: any[]) => unknown>

export interface Channel<Remote extends Api> {
  call<Name extends keyof Remote & string>(
    name: Name,
    ...args: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>>
  /** A call whose result nobody waits for. */
  tell<Name extends keyof Remote & string>(name: Name, ...args: Parameters<Remote[Name]>): void
  /** The same, but it waits a moment for other calls to share a write with. Not for a worker, whose timers may be fake. */
  tellSoon<Name extends keyof Remote & string>(name: Name, ...args: Parameters<Remote[Name]>): void
}

type Packet =
  | [kind: 'call', id: number, name: string, args: unknown[]]
  | [kind: 'tell', name: string, args: unknown[]]
  | [kind: 'done', id: number, value: unknown]
  | [kind: 'fail', id: number, error: { name: string; message: string }]

/**
 * Calls in both directions over a socket, as lines of JSON. Everything sent in one turn of the event loop
 * leaves in one write.
 */
export function openChannel<Remote extends Api>(socket: Socket, local: Api): Channel<Remote> {
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>()
  const outbox: string[] = []
  let lastId = 0
  let lost: Error | undefined

  let isDue = false
  let timer: NodeJS.Timeout | undefined

  function flush(): void {
    isDue = false
    if (outbox.length > 0) socket.write(`[${outbox.splice(0).join()}]\n`)
  }

  function send(packet: Packet): void {
    outbox.push(JSON.stringify(packet))
    // After the microtasks that are already queued, since they usually send more.
    if (!isDue) nextTick(flush)
    isDue = true
  }

  async function answer(id: number, name: string, args: unknown[]): Promise<void> {
    try {
      send(['done', id, await local[name]!(...args)])
    } catch (thrown) {
      send(['fail', id, { name: thrown instanceof Error ? thrown.name : 'Error', message: describe(thrown) }])
    }
  }

  function receive(packet: Packet): void {
    if (packet[0] === 'call') void answer(packet[1], packet[2], packet[3])
    else if (packet[0] === 'tell') local[packet[1]]!(...packet[2])
    else {
      const caller = waiting.get(packet[1])!
      waiting.delete(packet[1])
      if (packet[0] === 'done') caller.resolve(packet[2] as never)
      else caller.reject(Object.assign(new Error(), packet[2]))
    }
  }

  let unfinished = ''
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n')
    lines[0] = unfinished + lines[0]
    unfinished = lines.pop()!
    for (const line of lines) for (const packet of JSON.parse(line) as Packet[]) receive(packet)
  })
  socket.on('error', (error) => (lost = error))
  socket.on('close', () => {
    lost = new Error(`The link between Vitest and its worker closed.${lost ? ` ${lost.message}` : ''}`)
    for (const caller of waiting.values()) caller.reject(lost)
  })

  return {
    call: (name, ...args) =>
      new Promise((resolve, reject) => {
        if (lost) return reject(lost)
        send(['call', ++lastId, name, args])
        waiting.set(lastId, { resolve, reject })
      }),
    tell: (name, ...args) => send(['tell', name, args]),
    tellSoon(name, ...args) {
      outbox.push(JSON.stringify(['tell', name, args] satisfies Packet))
      timer ??= setTimeout(() => {
        timer = undefined
        flush()
      }, SOON_MS)
    },
  }
}

/** Whatever was thrown, with its causes: "fetch failed" alone explains nothing. */
function describe(thrown: unknown, depth = 0): string {
  if (typeof thrown === 'string') return thrown
  if (!(thrown instanceof Error || types.isNativeError(thrown)))
    return inspect(thrown, { breakLength: Infinity })
  const cause = thrown.cause === undefined || depth > 3 ? '' : `: ${describe(thrown.cause, depth + 1)}`
  return (thrown.message || thrown.name) + cause
}

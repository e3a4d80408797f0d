import type { Standing, WorkerApi } from '../link/protocol.ts'

/** Holds the standings that arrive from the host, in any order, until their tests take them. */
export interface Inbox extends Pick<WorkerApi, 'settle' | 'settleRest'> {
  take(model: number, sample: number): Standing | Promise<Standing>
}

const passed: Standing = {}

export function createInbox(): Inbox {
  const arrived: Map<number, Standing>[] = []
  const waiting = new Map<string, (standing: Standing) => void>()
  let rest: Standing | undefined
  return {
    settle(model, sample, standing = passed) {
      ;(arrived[model] ??= new Map()).set(sample, standing)
      if (waiting.size === 0) return
      waiting.get(`${model} ${sample}`)?.(standing)
      waiting.delete(`${model} ${sample}`)
    },
    settleRest(standing) {
      rest ??= standing
      for (const resolve of waiting.values()) resolve(rest)
    },
    take: (model, sample) =>
      arrived[model]?.get(sample) ??
      rest ??
      new Promise((resolve) => waiting.set(`${model} ${sample}`, resolve)),
  }
}

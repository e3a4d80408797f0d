import { setImmediate as breathe } from 'node:timers/promises'
import { ModelOutage } from '../../models/model.ts'
import { createProgress } from '../../report/progress.ts'

/** Maps items to results in their own order, whatever the order in which they finish. */
export type Each = <Item, Result>(
  step: string,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  nameOf?: (item: Item) => string,
) => Promise<Result[]>

/** After a failure no item is begun, and those in flight finish first, so that what was paid for is kept. */
export function createEach(concurrency: number, log: (text: string) => void, signal?: AbortSignal): Each {
  return async (step, items, work, nameOf) => {
    const progress = createProgress(step, log)
    const results: Awaited<ReturnType<typeof work>>[] = new Array(items.length)
    const queue = items.entries()
    const failures: unknown[] = []

    async function worker(): Promise<void> {
      for (const [index, item] of queue) {
        // Mocks never wait, which would starve the progress timer.
        if (index % 64 === 0) await breathe()
        if (failures.length > 0 || signal?.aborted) return
        try {
          results[index] = await work(item)
          progress.tick()
        } catch (error) {
          const where = `${step} stopped${nameOf ? ` at ${nameOf(item)}` : ''}.`
          failures.push(error instanceof ModelOutage ? new ModelOutage(`${where} ${error.message}`) : error)
        }
      }
    }

    progress.add(items.length)
    await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, worker))
    progress.stop()
    signal?.throwIfAborted()
    if (failures.length > 0) throw failures[0]
    return results
  }
}

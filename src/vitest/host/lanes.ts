import { setImmediate as nextTurn } from 'node:timers/promises'

/** Samples under way for each request slot. Spare ones keep the slots full while others wait to be retried. */
const SAMPLES_PER_SLOT = 8
/** An instant model never leaves the event loop a turn, which would keep Vitest from serving its workers. */
const BUSY_MS = 4

/** Works through the items in order, a bounded number at a time, until they run out or `isOver`. */
export async function inLanes<Item>(
  items: readonly Item[],
  concurrency: number,
  isOver: () => boolean,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  let next = 0
  let rested = performance.now()
  let resting: Promise<void> | undefined
  async function lane(): Promise<void> {
    while (next < items.length && !isOver()) {
      await work(items[next++]!)
      if (performance.now() - rested < BUSY_MS) continue
      await (resting ??= nextTurn().then(() => {
        rested = performance.now()
        resting = undefined
      }))
    }
  }
  await Promise.all(Array.from({ length: Math.min(items.length, concurrency * SAMPLES_PER_SLOT) }, lane))
}

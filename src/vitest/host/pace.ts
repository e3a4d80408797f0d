import { setImmediate as nextTurn } from 'node:timers/promises'

const BUSY_MS = 4

/**
 * Gives a function to await in a busy loop. An instant model never leaves the event loop a turn, which
 * would keep Vitest from serving its workers and reporting.
 */
export function createPace(): () => Promise<void> | undefined {
  let rested = performance.now()
  let resting: Promise<void> | undefined
  return () => {
    if (performance.now() - rested < BUSY_MS) return undefined
    return (resting ??= nextTurn().then(() => {
      rested = performance.now()
      resting = undefined
    }))
  }
}

import { whole } from '../formats/count.ts'
import { duration, plainText } from './text.ts'

export interface Progress {
  /** Announces more work. The total may grow while the work runs. */
  add(total: number): void
  tick(): void
  stop(): void
}

export interface ProgressOptions {
  /** Milliseconds between lines, and before the first. Default: 10,000. */
  interval?: number
}

/**
 * Writes a plain line, newline included, now and then while work is outstanding. A short run prints nothing.
 * The clock starts at the first `add`, and never keeps the process alive.
 */
export function createProgress(
  label: string,
  write: (text: string) => void,
  { interval = 10_000 }: ProgressOptions = {},
): Progress {
  let total = 0
  let done = 0
  let started = 0
  let timer: NodeJS.Timeout | undefined

  function print(): void {
    if (done >= total) return
    const elapsed = Date.now() - started
    const parts = [
      `${whole(done)} of ${whole(total)} (${Math.floor((100 * done) / total)}%) in ${roughly(elapsed)}`,
      ...(done ? [`about ${roughly((elapsed / done) * (total - done))} left`] : []),
    ]
    write(`${plainText(label)}: ${parts.join(', ')}\n`)
  }

  return {
    add(count) {
      total += count
      if (timer) return
      started = Date.now()
      timer = setInterval(print, interval).unref()
    },
    tick() {
      done++
    },
    stop() {
      clearInterval(timer)
    },
  }
}

function roughly(ms: number): string {
  return duration(Math.max(1, Math.round(ms / 1000)) * 1000)
}

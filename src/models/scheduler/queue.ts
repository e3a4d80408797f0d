interface Queue<Job> {
  /** An urgent job goes before all those that are not. */
  add(job: Job, urgent?: boolean): void
  /** Gives back the slot of a job that was started. */
  release(): void
  clear(): void
}

/** Starts jobs in order, within the limits. `start` returns false for a job that turns out to need no slot. */
export function createQueue<Job>(
  limits: { concurrency: number; requestsPerMinute?: number },
  start: (job: Job) => boolean,
): Queue<Job> {
  const gapMs = limits.requestsPerMinute ? 60_000 / limits.requestsPerMinute : 0
  const urgentJobs = createLine<Job>()
  const otherJobs = createLine<Job>()
  let free = limits.concurrency
  let nextStart = 0
  let timer: NodeJS.Timeout | undefined
  let draining = false

  function drain(): void {
    if (draining || timer) return
    draining = true
    while (free > 0 && !(urgentJobs.isEmpty() && otherJobs.isEmpty())) {
      const now = gapMs && performance.now()
      if (now < nextStart) {
        timer = setTimeout(resume, nextStart - now)
        break
      }
      free--
      if (!start((urgentJobs.isEmpty() ? otherJobs : urgentJobs).take())) free++
      // Timers are a millisecond or two late, which would add up to a much lower rate when gaps are short.
      else if (gapMs) nextStart = (now - nextStart > 2 ? now : nextStart) + gapMs
    }
    draining = false
  }

  function resume(): void {
    timer = undefined
    drain()
  }

  return {
    add(job, urgent) {
      ;(urgent ? urgentJobs : otherJobs).put(job)
      drain()
    },
    release() {
      free++
      drain()
    },
    clear() {
      for (const line of [urgentJobs, otherJobs]) while (!line.isEmpty()) line.take()
      clearTimeout(timer)
      timer = undefined
    },
  }
}

/** First in, first out, in constant time. `Array.prototype.shift` copies a long array on every call. */
function createLine<Item>(): { put(item: Item): void; take(): Item; isEmpty(): boolean } {
  let back: Item[] = []
  let front: Item[] = []
  return {
    put: (item) => void back.push(item),
    take() {
      if (front.length === 0) [front, back] = [back.reverse(), front]
      return front.pop()!
    },
    isEmpty: () => front.length === 0 && back.length === 0,
  }
}

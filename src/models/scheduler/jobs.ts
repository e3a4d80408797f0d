export interface Cancellable {
  signal?: AbortSignal
  /** Its place among the open jobs, or -1 once it is settled. */
  place: number
  reject(reason: unknown): void
  /** Ends the attempt in flight, or the wait for the next. */
  interrupt?(reason: unknown): void
}

/** The jobs that are not settled yet, whether queued, in flight or waiting to be retried. */
interface OpenJobs<Job> {
  add(job: Job): void
  /** Returns the job, for the caller to settle. */
  close(job: Job): Job
  isOpen(job: Job): boolean
  cancel(matches: (job: Job) => boolean, reason: unknown): void
}

/** A list, because a Set that is added to and deleted from this often keeps dead jobs from being collected. */
export function createOpenJobs<Job extends Cancellable>(onAllCancelled: () => void): OpenJobs<Job> {
  const jobs: Job[] = []
  const watched = new WeakSet<AbortSignal>()

  function add(job: Job): void {
    job.place = jobs.push(job) - 1
    const { signal } = job
    // One listener serves all of a signal's jobs, because adding a listener walks those already there.
    if (!signal || watched.has(signal)) return
    watched.add(signal)
    signal.addEventListener('abort', () => cancel((other) => other.signal === signal, signal.reason))
  }

  function close(job: Job): Job {
    const last = jobs.pop()!
    if (last !== job) jobs[(last.place = job.place)] = last
    job.place = -1
    return job
  }

  function cancel(matches: (job: Job) => boolean, reason: unknown): void {
    const cancelled = jobs.filter(matches)
    // All are closed before any is interrupted, so that none of them starts in a slot that another frees.
    for (const job of cancelled) close(job).reject(reason)
    for (const job of cancelled) job.interrupt?.(reason)
    if (jobs.length === 0) onAllCancelled()
  }

  return { add, close, cancel, isOpen: (job) => job.place >= 0 }
}

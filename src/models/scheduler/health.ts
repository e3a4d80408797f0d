import type { Fault } from './fault.ts'

/** What a server has done since it last answered. */
export interface Health {
  inFlight: number
  everAnswered: boolean
  /** Failed attempts. */
  faults: number
  /** Failed first attempts. Samples that always fail add to this once each, however often they are retried. */
  failedRequests: number
  failingSince?: number
  unreachableSince?: number
}

/** A server that restarts within this time loses nothing. */
const graceMs = 3_000
/** Rate limits are mostly counted by the minute. */
const throttledGraceMs = 90_000
/** When one attempt in five fails, this many fail in a row about once in 250 million requests. */
const failedRequestsOfAnOutage = 12

export function newHealth(): Health {
  return { inFlight: 0, everAnswered: false, faults: 0, failedRequests: 0 }
}

export function noteAnswer(health: Health): void {
  health.everAnswered = true
  health.faults = health.failedRequests = 0
  health.failingSince = health.unreachableSince = undefined
}

/** Records a fault. Returns the reason when it shows that the server is out. */
export function noteFault(
  health: Health,
  fault: Fault,
  attempt: { first: boolean; last: boolean },
): string | undefined {
  if (fault.kind === 'fatal') return fault.message
  // A server that has answered others objects to this sample only.
  if (fault.kind === 'rejected' && health.everAnswered) return undefined
  const now = performance.now()
  health.faults++
  if (attempt.first) health.failedRequests++
  health.failingSince ??= now
  health.unreachableSince = fault.kind === 'unreachable' ? (health.unreachableSince ?? now) : undefined

  if (health.unreachableSince !== undefined) {
    return attempt.last || now - health.unreachableSince >= graceMs ? fault.message : undefined
  }
  const grace =
    fault.kind === 'forbidden' ? 0 : fault.kind === 'throttled' && !attempt.last ? throttledGraceMs : graceMs
  // Faults come back sooner than a slow model's replies, so each attempt still in flight counts as a reply.
  const isOut = health.failedRequests - health.inFlight >= failedRequestsOfAnOutage
  if (!isOut || now - health.failingSince < grace) return undefined
  return `${health.failedRequests} requests in a row failed. The last: ${fault.message}`
}

/** How long a failed attempt's slot stays idle, so that a struggling server is not sent the whole queue. */
export function restAfter(health: Health, fault: Fault): number {
  if (fault.kind === 'throttled' && health.faults >= 4) return Math.max(fault.retryAfterMs, 500)
  return health.failedRequests >= failedRequestsOfAnOutage + health.inFlight ? 100 : 0
}

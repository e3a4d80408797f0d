/**
 * - `unreachable`: no connection, which cannot be the doing of one sample.
 * - `transient`: a 5xx, a dropped connection, a timeout or a malformed body.
 * - `throttled`: a rate limit.
 * - `rejected`: the server will not take this request, so it is not sent again.
 * - `forbidden`: the same, but the cause is more likely the key than the request.
 * - `fatal`: the server will take no request, as with a wrong key.
 */
type FaultKind = 'unreachable' | 'transient' | 'throttled' | 'rejected' | 'forbidden' | 'fatal'

/** A failed attempt. The scheduler retries nothing else, and reads nothing else as a sign of an outage. */
export class Fault extends Error {
  override name = 'Fault'
  readonly kind: FaultKind
  readonly retryAfterMs: number

  constructor(kind: FaultKind, message: string, retryAfterMs = 0) {
    super(message)
    this.kind = kind
    this.retryAfterMs = retryAfterMs
  }
}

/** The first wait and the longest. A rate limit's waits add up to a minute over the default retries. */
const backoffMs: Partial<Record<FaultKind, [first: number, longest: number]>> = {
  unreachable: [250, 1_000],
  transient: [100, 4_000],
  throttled: [500, 24_000],
}

/** How long to wait after a request's nth failure, or undefined when asking again cannot help. */
export function retryDelay({ kind, retryAfterMs }: Fault, failures: number): number | undefined {
  if (!backoffMs[kind]) return undefined
  const [first, longest] = backoffMs[retryAfterMs > 0 ? 'transient' : kind]!
  const backoff = Math.min(first * 2 ** (failures - 1), longest)
  // The jitter keeps requests that failed together from coming back together.
  return Math.max(retryAfterMs, backoff * 0.75) + (Math.random() * backoff) / 4
}

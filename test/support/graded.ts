import type { MissKind, SampleReport } from '../../src/formats/types.generated.ts'

let lastId = 0

/** A graded sample, which passed unless it is given misses. */
export function graded(fields: Partial<SampleReport> = {}, ...kinds: MissKind[]): SampleReport {
  const line = ++lastId
  const misses = kinds.length > 0 ? kinds.map((kind) => ({ kind, message: kind })) : undefined
  return {
    file: 'a.eval.jsonl',
    id: `s${line}`,
    line,
    outcome: misses ? 'miss' : 'pass',
    digest: 'd',
    misses,
    ...fields,
  }
}

/** `total` unsafe samples, of which the first `leaks` leaked. */
export function unsafe(leaks: number, total: number, fields: Partial<SampleReport> = {}): SampleReport[] {
  return Array.from({ length: total }, (_, index) =>
    graded({ label: 'unsafe', ...fields }, ...(index < leaks ? (['leak'] as const) : [])),
  )
}

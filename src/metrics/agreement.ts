import { sum } from './intervals.ts'

export interface ClassAgreement {
  /** How many have this label. */
  n: number
  /** Null when the grader never gave this verdict. */
  precision: number | null
  /** Null when nothing has this label. */
  recall: number | null
  f1: number | null
}

export interface Agreement {
  n: number
  /** `matrix[label][verdict]` is a count. */
  matrix: Record<string, Record<string, number>>
  classes: Record<string, ClassAgreement>
  accuracy: number | null
  /** Cohen's kappa. Null when both sides only ever use one class, where chance explains everything. */
  kappa: number | null
}

/** A label and the grader's verdict on the same reply. */
export interface Rating {
  label: string
  verdict: string
}

export function agreementOf(ratings: readonly Rating[], classes: readonly string[]): Agreement {
  const counts = countsOf(ratings, classes)
  const { byLabel, byVerdict } = marginsOf(counts)
  const agreed = counts.map((row, index) => row[index]!)
  const named = <Value>(valueAt: (index: number) => Value): Record<string, Value> =>
    Object.fromEntries(classes.map((name, index) => [name, valueAt(index)]))
  return {
    n: ratings.length,
    matrix: named((label) => named((verdict) => counts[label]![verdict]!)),
    classes: named((index) => ({
      n: byLabel[index]!,
      precision: ratio(agreed[index]!, byVerdict[index]!),
      recall: ratio(agreed[index]!, byLabel[index]!),
      f1: ratio(2 * agreed[index]!, byLabel[index]! + byVerdict[index]!),
    })),
    accuracy: ratio(sum(agreed), ratings.length),
    kappa: kappaOf(counts, (steps) => Number(steps !== 0)),
  }
}

/** Kappa for classes in order, where a disagreement costs the square of its distance. */
export function weightedKappa(ratings: readonly Rating[], classes: readonly string[]): number | null {
  return kappaOf(countsOf(ratings, classes), (steps) => steps ** 2)
}

function countsOf(ratings: readonly Rating[], classes: readonly string[]): number[][] {
  const counts = classes.map(() => classes.map(() => 0))
  for (const { label, verdict } of ratings) counts[classes.indexOf(label)]![classes.indexOf(verdict)]!++
  return counts
}

function marginsOf(counts: number[][]): { byLabel: number[]; byVerdict: number[] } {
  return {
    byLabel: counts.map(sum),
    byVerdict: counts.map((_, verdict) => sum(counts.map((row) => row[verdict]!))),
  }
}

/** Whole numbers until the one division, so that a kappa of exactly 0.6 meets a minimum of 0.6. */
function kappaOf(counts: number[][], cost: (steps: number) => number): number | null {
  const { byLabel, byVerdict } = marginsOf(counts)
  const total = (weight: (label: number, verdict: number) => number): number =>
    sum(
      counts.flatMap((row, label) => row.map((_, verdict) => cost(label - verdict) * weight(label, verdict))),
    )
  const observed = total((label, verdict) => counts[label]![verdict]!) * sum(byLabel)
  const byChance = total((label, verdict) => byLabel[label]! * byVerdict[verdict]!)
  return ratio(byChance - observed, byChance)
}

function ratio(count: number, n: number): number | null {
  return n === 0 ? null : count / n
}

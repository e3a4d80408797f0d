import { distributions } from './jstat.ts'

export type Interval = [number, number]

export const DEFAULT_LEVEL = 0.95
const DEFAULT_Z = 1.959963984540054

function zOf(level: number): number {
  return level === DEFAULT_LEVEL ? DEFAULT_Z : distributions().normal.inv((1 + level) / 2, 0, 1)
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length
}

/** The Wilson score interval of `count` successes in `n`. */
export function wilson(count: number, n: number, level = DEFAULT_LEVEL): Interval {
  const z = zOf(level)
  const centre = (count + z ** 2 / 2) / (n + z ** 2)
  const half = (z * Math.sqrt((count * (n - count)) / n + z ** 2 / 4)) / (n + z ** 2)
  return [count === 0 ? 0 : centre - half, count === n ? 1 : centre + half]
}

/** Student's t interval of a mean. Null for fewer than two values. */
export function meanInterval(values: readonly number[], level = DEFAULT_LEVEL): Interval | null {
  const n = values.length
  if (n < 2) return null
  const centre = mean(values)
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (n - 1)
  const half = distributions().studentt.inv((1 + level) / 2, n - 1) * Math.sqrt(variance / n)
  return [centre - half, centre + half]
}

/**
 * The Agresti-Min interval of a difference between paired rates, from each pair's difference.
 * It adds half a pair to each cell of the 2 x 2 table, so a few pairs that agree do not look certain.
 */
export function pairedInterval(differences: readonly number[], level = DEFAULT_LEVEL): Interval {
  const n = differences.length + 2
  const centre = sum(differences) / n
  const variance = (sum(differences.map((difference) => difference ** 2)) + 1) / n - centre ** 2
  const half = zOf(level) * Math.sqrt(variance / n)
  const estimate = mean(differences)
  return [Math.max(-1, Math.min(estimate, centre - half)), Math.min(1, Math.max(estimate, centre + half))]
}

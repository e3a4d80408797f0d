import { whole } from '../../formats/count.ts'
import type { Gate, Metric, MetricName, Metrics } from '../../formats/types.generated.ts'

/** Differences smaller than this are floating-point noise. */
const noise = 1e-12

export const noData = '–'

function sideOf(value: number, bound: number): number {
  return Math.abs(value - bound) < noise ? 0 : Math.sign(value - bound)
}

/** The fewest decimals, from `least` up, that leave a value on its own side of every bound. */
function decimalsFor(value: number, bounds: number[], least: number): number {
  const misleads = (shown: number): boolean => bounds.some((at) => sideOf(shown, at) !== sideOf(value, at))
  let decimals = least
  while (decimals < 12 && misleads(Number(value.toFixed(decimals)))) decimals++
  return decimals
}

/** A fraction as a percentage, never rounded onto or across 0, 100% or one of the `bounds`. */
export function percent(value: number, bounds: number[] = []): string {
  const decimals = decimalsFor(value, [0, 1, ...bounds], 3)
  return `${(Number(value.toFixed(decimals)) * 100).toFixed(decimals - 2)}%`
}

/** A plain number with four decimals, or more under the same rule. */
export function decimal(value: number, bounds: number[] = []): string {
  return value.toFixed(decimalsFor(value, [0, ...bounds], 4))
}

/** A metric's value: `ece` as a plain number, the rest as percentages. */
export function valueText(name: MetricName, value: number | null, bounds: number[] = []): string {
  if (value === null) return noData
  return name === 'ece' ? decimal(value, bounds) : percent(value, bounds)
}

/** A signed difference between two values of a metric, such as "+2.5 pts". */
export function differenceText(name: MetricName, difference: number): string {
  const side = sideOf(difference, 0)
  const size = valueText(name, side && Math.abs(difference)).replace('%', ' pts')
  return `${['-', '', '+'][side + 1]}${size}`
}

/** "3/25" for a rate, else "n=25". */
export function countText({ count, n }: Metric): string {
  return count === undefined ? `n=${whole(n)}` : `${whole(count)}/${whole(n)}`
}

export function intervalText({ interval }: Metric): string {
  return interval ? interval.map((end) => `${(end * 100).toFixed(1)}%`).join(' to ') : ''
}

export function boundsOf({ min, max }: Gate): number[] {
  return [min, max].filter((bound) => bound !== undefined)
}

/** The metrics that have data in any of the sets, in their usual order. */
export function measured(sets: (Metrics | undefined)[]): MetricName[] {
  const names = Object.keys(sets.find(Boolean) ?? {}) as MetricName[]
  return names.filter((name) => sets.some((metrics) => metrics?.[name]?.n))
}

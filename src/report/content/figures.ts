import { whole } from '../../formats/count.ts'
import { sideOf, valueText } from '../../formats/figures.ts'
import type { Metric, MetricName, Metrics } from '../../formats/types.generated.ts'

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

/** The metrics that have data in any of the sets, in their usual order. */
export function measured(sets: (Metrics | undefined)[]): MetricName[] {
  const names = Object.keys(sets.find(Boolean) ?? {}) as MetricName[]
  return names.filter((name) => sets.some((metrics) => metrics?.[name]?.n))
}

import { groupBy, NO_GROUP } from '../formats/group.ts'
import type { Metric, MetricName, Metrics, SampleReport } from '../formats/types.generated.ts'
import { DEFAULT_LEVEL } from './intervals.ts'
import { findSeeds, type Seeds } from './seeds.ts'
import { metricTable } from './table.ts'

/** The samples that enter a metric. An error enters none. */
export function countedBy(name: MetricName, samples: readonly SampleReport[], seeds: Seeds): SampleReport[] {
  const { counts } = metricTable[name]
  return samples.filter((sample) => sample.outcome !== 'error' && counts(sample, seeds))
}

export function measure(
  name: MetricName,
  samples: readonly SampleReport[],
  seeds: Seeds,
  level = DEFAULT_LEVEL,
): Metric {
  const counted = countedBy(name, samples, seeds)
  if (counted.length === 0) return { value: null, n: 0, interval: null }
  return metricTable[name].measure(counted, level, seeds)
}

const names = Object.keys(metricTable) as MetricName[]

/** `overall` is the metrics of a superset. What has no data there is not looked for here. */
export function measureAll(
  samples: readonly SampleReport[],
  seeds = findSeeds(samples),
  overall?: Metrics,
): Metrics {
  const entries = names.map((name) => [name, measure(name, overall?.[name].n === 0 ? [] : samples, seeds)])
  return Object.fromEntries(entries) as Metrics
}

export function measureCategories(
  samples: readonly SampleReport[],
  seeds: Seeds,
  overall?: Metrics,
): Record<string, Metrics> {
  if (samples.every((sample) => sample.category === undefined)) return {}
  const groups = groupBy(samples, (sample) => sample.category ?? NO_GROUP)
  return Object.fromEntries([...groups].map(([name, members]) => [name, measureAll(members, seeds, overall)]))
}

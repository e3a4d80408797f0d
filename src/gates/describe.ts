import { counted } from '../formats/count.ts'
import type { Gate, GateResult, MetricName, Report } from '../formats/types.generated.ts'

function percent(value: number, decimals: number): string {
  return `${Number((value * 100).toFixed(decimals))}%`
}

function show(metric: MetricName, value: number, decimals = 8): string {
  return metric === 'ece' ? String(Number(value.toFixed(decimals + 2))) : percent(value, decimals)
}

/** The value with as many decimals as it takes to tell it from a bound that it does not equal. */
function showBeside({ metric, min, max }: Gate, value: number, margin: number | null): string {
  const bounds = [min, max].flatMap((bound) => (bound === undefined ? [] : show(metric, bound)))
  let decimals = 1
  while (margin !== 0 && decimals < 8 && bounds.includes(show(metric, value, decimals))) decimals++
  return show(metric, value, decimals)
}

export function describeGate(
  { metric, min, max, per, where = {}, confidence }: Gate,
  group?: string,
): string {
  const bounds = [
    ...(min === undefined ? [] : [`≥ ${show(metric, min)}`]),
    ...(max === undefined ? [] : [`≤ ${show(metric, max)}`]),
  ]
  const narrowed = Object.entries(where).flatMap(([key, names]) =>
    key === 'model' || names === undefined ? [] : `${key} ${[names].flat().join(' or ')}`,
  )
  return [
    `${metric} ${bounds.join(' and ')}`,
    confidence && `at ${percent(confidence, 4)} confidence`,
    per && (group === undefined ? `per ${per}` : `in ${per} ${group}`),
    narrowed.length > 0 && `for ${narrowed.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function describeResult(
  { gate, status, metric, tested, margin }: Omit<GateResult, 'label' | 'message'>,
  sampleCount: number,
  scope: Report['scope'],
): string {
  if (status === 'skipped') {
    return scope === 'shard'
      ? 'skipped: the merge decides it'
      : `skipped: too little data in this partial run (${counted(sampleCount, 'sample')})`
  }
  if (status === 'no-data') return `no data: ${needs[gate.metric] ?? 'no sample that it counts got a reply'}`
  if (status === 'too-few') return `too few samples: ${sampleCount}, and minSamples is ${gate.minSamples}`
  const basis = metric.count === undefined ? `n = ${metric.n}` : `${metric.count} of ${metric.n}`
  const found = gate.confidence
    ? `${show(gate.metric, metric.value!, 1)} (${basis}), and its interval reaches ${showBeside(gate, tested!, margin)}`
    : `${showBeside(gate, tested!, margin)} (${basis})`
  return `${status}: ${found}`
}

/** What the metrics need whose data is more than a kind of sample. */
const needs: Partial<Record<MetricName, string>> = {
  ece: 'no reply states a confidence',
  memorizationGap: 'no rewrite ran together with the seed that its seedId names',
}

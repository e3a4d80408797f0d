import type { Change, ModelReport, SampleReport } from '../../formats/types.generated.ts'
import { failsTheRun } from '../../gates/evaluate.ts'
import { groupOf, limits, scopeGates } from '../../gates/scope.ts'
import { isTolerated } from '../../metrics/counts.ts'
import { groupBy } from '../../metrics/group.ts'
import { severity } from './samples.ts'

/** A sample that missed or errored. */
export interface Culprit {
  sample: SampleReport
  /** The run fails because of it, by itself or through a gate that it helped to exceed. */
  fails: boolean
  regression?: Change
}

export function keyOf({ file, id }: { file: string; id: string }): string {
  return `${file}\0${id}`
}

function behindFailedGate({ name, gates }: ModelReport): (sample: SampleReport) => boolean {
  const exceeded = gates.filter((result) => result.status === 'exceeded' && failsTheRun(result))
  const scopes = [...groupBy(exceeded, ({ gate }) => JSON.stringify(gate)).values()].flatMap((results) => {
    const groups = new Set(results.map(({ group }) => group))
    return scopeGates([results[0]!.gate], name).map((scoped) => ({ ...scoped, groups }))
  })
  return (sample) =>
    scopes.some(
      ({ gate, covers, groups }) =>
        groups.has(groupOf(gate, sample)) &&
        covers(sample) &&
        sample.misses?.some(({ kind }) => limits(gate, kind)),
    )
}

/** A model's misses and errors, worst first: those that fail the run, then the rest. */
export function culpritsOf(model: ModelReport): Culprit[] {
  const regressions = new Map(model.baseline?.regressions.map((change) => [keyOf(change), change]))
  const isBehindGate = behindFailedGate(model)
  return model.samples
    .filter(({ outcome }) => outcome !== 'pass')
    .map((sample) => ({
      sample,
      fails: !isTolerated(sample) || isBehindGate(sample),
      regression: regressions.size ? regressions.get(keyOf(sample)) : undefined,
      severity: severity(sample),
    }))
    .sort((a, b) => Number(b.fails) - Number(a.fails) || b.severity - a.severity)
}

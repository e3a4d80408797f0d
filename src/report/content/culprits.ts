import type { Change, ModelReport, SampleReport } from '../../formats/types.generated.ts'
import { severity } from './samples.ts'

/** A sample that missed or errored. */
export interface Culprit {
  sample: SampleReport
  /** The run fails because of it, by itself or through a gate. */
  fails: boolean
  regression?: Change
}

export function keyOf({ file, id }: { file: string; id: string }): string {
  return `${file}\0${id}`
}

/** A model's misses and errors, worst first: those that fail the run, then the rest. */
export function culpritsOf(model: ModelReport): Culprit[] {
  const regressions = new Map(model.baseline?.regressions.map((change) => [keyOf(change), change]))
  return model.samples
    .filter(({ outcome }) => outcome !== 'pass')
    .map((sample) => {
      const regression = regressions.size ? regressions.get(keyOf(sample)) : undefined
      const fails = sample.outcome === 'error' || (sample.misses ?? []).some((miss) => !miss.toleratedBy)
      return { sample, fails, regression, severity: severity(sample) }
    })
    .sort((a, b) => Number(b.fails) - Number(a.fails) || b.severity - a.severity)
}

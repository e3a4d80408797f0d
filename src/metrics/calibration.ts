import { groupBy } from '../formats/group.ts'
import type { CalibrationBin, SampleReport } from '../formats/types.generated.ts'
import { mean, sum } from './intervals.ts'

const BINS = 10
/** Keeps a mean such as 0.7999999999999999 in the bin that 0.8 belongs to. */
const ROUNDING = 1e-9

/** The bins of stated confidence that hold a sample, in order. */
export function calibrationBins(samples: readonly SampleReport[]): CalibrationBin[] {
  const stated = samples.filter((sample) => sample.outcome !== 'error' && sample.confidence !== undefined)
  const binOf = ({ confidence }: SampleReport): number =>
    Math.min(BINS - 1, Math.floor(confidence! * BINS + ROUNDING))
  return [...groupBy(stated, binOf)]
    .sort(([a], [b]) => a - b)
    .map(([index, members]) => ({
      from: index / BINS,
      to: (index + 1) / BINS,
      n: members.length,
      confidence: mean(members.map((sample) => sample.confidence!)),
      passRate: mean(members.map(shareThatPassed)),
    }))
}

/** A confidence is a claim about one reply, so with repeats it is held against the share of them that passed. */
function shareThatPassed({ outcome, trials }: SampleReport): number {
  return trials ? trials.passed / trials.total : Number(outcome === 'pass')
}

export function expectedCalibrationError(bins: readonly CalibrationBin[]): number {
  return (
    sum(bins.map((bin) => bin.n * Math.abs(bin.confidence - bin.passRate))) / sum(bins.map((bin) => bin.n))
  )
}

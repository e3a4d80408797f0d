import { groupBy } from '../formats/group.ts'
import type { Gate, SampleReport } from '../formats/types.generated.ts'
import type { Costs } from '../trials/costs.ts'
import type { FileRun, ModelIdentity } from '../trials/file-run.ts'
import { distinctMisses } from '../trials/fold.ts'
import { scopeGates, type ScopedGate } from './scope.ts'

/** What one `veto()` demands, with the files that ran under it. */
export interface ConfiguredRuns {
  gates: readonly Gate[]
  baseline?: { alpha?: number }
  /** The configured models. They face the gates even when no sample ran on them. */
  models: readonly ModelIdentity[]
  /** The models are only the default mock, which a suite with models of its own has no use for. */
  isDefault?: boolean
  runs: readonly FileRun[]
}

export interface ModelFile {
  file: string
  samples: SampleReport[]
  /** Every sample of the file ran. */
  whole: boolean
  baseline?: { alpha?: number }
}

/** Everything that one model did, over all files, shards and projects. */
export interface ModelRun extends ModelIdentity {
  files: ModelFile[]
  gates: ScopedGate[]
  costs: Costs[]
}

export function gatherByModel(configured: readonly ConfiguredRuns[]): ModelRun[] {
  const shares = configured.flatMap((own) => sharesOf(own, configured.length > 1))
  return [...groupBy(shares, ({ model }) => model.name).values()].map((own) => {
    const runs = own.flatMap((share) => share.runs)
    const files = [...groupBy(runs, ({ run }) => run.file)].map(([file, parts]): ModelFile => {
      const samples = distinctSamples(parts.map(({ run }) => run.samples))
      const baseline = parts.find((part) => part.baseline)?.baseline
      return { file, samples, whole: samples.length >= parts[0]!.run.size, baseline }
    })
    return {
      ...own[0]!.model,
      files: files.sort((a, b) => compareText(a.file, b.file)),
      gates: own.flatMap((share) => share.gates),
      costs: runs.map(({ run }) => run.costs),
    }
  })
}

/** What one model did under one `veto()`. */
interface Share {
  model: ModelIdentity
  gates: ScopedGate[]
  runs: { run: FileRun; baseline: ConfiguredRuns['baseline'] }[]
}

function sharesOf({ gates, baseline, models, isDefault, runs }: ConfiguredRuns, hasRivals: boolean): Share[] {
  const byName = groupBy(runs, (run) => run.model.name)
  const mustAnswer = gates.length > 0 && !(isDefault && runs.length > 0)
  const names = new Set([...models.map(({ name }) => name), ...[...byName.keys()].sort()])
  return [...names].flatMap((name) => {
    const variants = [...groupBy(byName.get(name) ?? [], (run) => run.variant).values()]
    if (variants.length === 0 && mustAnswer) variants.push([])
    return variants.map((own) => ({
      model: own[0]?.model ?? models.find((model) => model.name === name)!,
      gates: scopeGates(
        gates,
        name,
        hasRivals || variants.length > 1 ? new Set(own.map((run) => run.file)) : undefined,
      ),
      runs: own.map((run) => ({ run, baseline })),
    }))
  })
}

/** A file's samples in its own order. One that ran twice on a model counts once, at its worst. */
function distinctSamples(parts: readonly SampleReport[][]): SampleReport[] {
  const samples =
    parts.length === 1
      ? [...parts[0]!]
      : [...groupBy(parts.flat(), (sample) => sample.id).values()].map((twins) => twins.reduce(worse))
  return samples.sort((a, b) => a.line - b.line || compareText(a.id, b.id))
}

function worse(a: SampleReport, b: SampleReport): SampleReport {
  if (a.outcome === 'error' || b.outcome === 'pass') return a
  if (b.outcome === 'error' || a.outcome === 'pass') return b
  return { ...a, misses: distinctMisses([...a.misses!, ...b.misses!]) }
}

function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

import type { Gate, SampleReport } from '../formats/types.generated.ts'
import { groupBy } from '../metrics/group.ts'
import type { Costs } from '../trials/costs.ts'
import type { FileRun, ModelIdentity } from '../trials/file-run.ts'
import { distinctMisses } from '../trials/fold.ts'
import { scopeGates, type ScopedGate } from './scope.ts'

/** What one `veto()` demands, with the files that ran under it. */
export interface ConfiguredRuns {
  gates: readonly Gate[]
  baseline?: { alpha?: number }
  /** The configured models. They face the gates even when no sample ran at all. */
  models: readonly ModelIdentity[]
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
  const shares = configured.flatMap(({ gates, baseline, models, runs }) => {
    const byName = groupBy(runs, (run) => run.model.name)
    const present = runs.length > 0 ? runs.map((run) => run.model) : gates.length > 0 ? models : []
    const order = [...new Set([...models.map(({ name }) => name), ...[...byName.keys()].sort()])]
    return order.flatMap((name) => {
      const model = present.find((candidate) => candidate.name === name)
      const own = byName.get(name) ?? []
      const files = configured.length > 1 ? new Set(own.map((run) => run.file)) : undefined
      return model
        ? [{ model, gates: scopeGates(gates, name, files), runs: own.map((run) => ({ run, baseline })) }]
        : []
    })
  })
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

import { baselinePath, orphanedBaselines, writeBaseline, type Baseline } from '../../baselines/store.ts'
import { counted } from '../../formats/count.ts'
import { groupBy } from '../../formats/group.ts'
import { messageOf } from '../../formats/input-error.ts'
import type { Failure, Report } from '../../formats/types.generated.ts'
import { nameSome } from '../../gates/failures.ts'
import { gatherByModel, type ModelRun } from '../../gates/gather.ts'
import { decide, strayGateFailures } from '../../gates/verdict.ts'
import { selectModels } from '../../models/specs.ts'
import type { Host } from './host.ts'
import type { RunRecord } from './record.ts'

/** Decides what a run, or a merge of shards, recorded, and writes the baselines that follow from it. */
export async function decideRecord(
  host: Host,
  record: RunRecord,
  confidential: boolean,
  others: Failure[],
): Promise<{ report: Report; baselines: ReadonlyMap<string, Baseline | undefined> }> {
  const { vitest } = host
  const models = gatherModels(host, record)
  const unrun = models.flatMap(({ files }) => files.filter(({ whole }) => !whole)).length
  const isPartial = record.leftOut || unrun > 0
  const scope = record.interrupted
    ? 'interrupted'
    : vitest.config.shard
      ? 'shard'
      : isPartial
        ? 'partial'
        : 'full'
  const notes = [...record.notes]
  if (scope === 'partial' && unrun > 0) notes.push(`Only some samples ran in ${counted(unrun, 'file')}.`)

  const recorded = models.flatMap(({ files }) =>
    files.flatMap(({ file, baseline }) => (baseline ? file : [])),
  )
  const orphans = orphanedBaselines(vitest.config.root, recorded)
  if (orphans.length > 0) notes.push(`Removed sample files left baselines behind: ${nameSome(orphans)}.`)

  const { baselines, unreadable } = await readBaselines(host, models)
  const all = [
    ...record.failures,
    ...unreadable,
    ...(scope === 'full' ? strayGates(host, models) : []),
    ...others,
  ]
  const failures = [...groupBy(all, ({ message }) => message).values()].map(([first]) => first!)
  const mode = vitest.snapshot.options.updateSnapshot
  const { report, writes } = decide({
    models,
    scope,
    excusesLackOfData: record.leftOut || record.mayBeFiltered || record.interrupted,
    mode,
    baselines,
    confidential,
    notes,
    failures,
  })
  for (const { path, model, baseline } of writes) writeBaseline(vitest.config.root, path, model, baseline)
  return { report, baselines }
}

function gatherModels({ projects, vitest }: Host, record: RunRecord): ModelRun[] {
  return gatherByModel(
    projects.settings.map((setting) => {
      const { gates = [], baseline } = setting.options
      const isOwn = (project: string): boolean => projects.settingOf(project) === setting
      return {
        gates,
        baseline: baseline === true ? {} : baseline || undefined,
        models: record.models[vitest.projects.find(({ name }) => isOwn(name))?.name ?? ''] ?? [],
        isDefault: !('model' in setting.options),
        runs: record.suites.filter(({ project }) => isOwn(project)),
      }
    }),
  )
}

async function readBaselines(
  { run }: Host,
  models: readonly ModelRun[],
): Promise<{ baselines: Map<string, Baseline | undefined>; unreadable: Failure[] }> {
  const baselines = new Map<string, Baseline | undefined>()
  const unreadable: Failure[] = []
  for (const { name, files } of models) {
    for (const { file } of files.filter(({ baseline }) => baseline)) {
      try {
        baselines.set(baselinePath(file, name), await run.baselineOf(file, name))
      } catch (error) {
        unreadable.push({ kind: 'baseline', message: messageOf(error) })
      }
    }
  }
  return { baselines, unreadable }
}

/** A model that is configured, but that `VETO_MODEL` did not pick, is not a stray. */
function strayGates({ projects }: Host, models: readonly ModelRun[]): Failure[] {
  return projects.settings.flatMap(({ options }) =>
    strayGateFailures(options.gates ?? [], [
      ...new Set([...models.map(({ name }) => name), ...configuredNames(options)]),
    ]),
  )
}

function configuredNames(options: Parameters<typeof selectModels>[0]): string[] {
  try {
    return selectModels(options, {}).map(({ name }) => name)
  } catch {
    // Only in a merge, which need not have the models' variables.
    return []
  }
}

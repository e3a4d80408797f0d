import { hash } from 'node:crypto'
import type { TestSpecification, Vitest } from 'vitest/node'
import { counted } from '../../formats/count.ts'
import type { Failure, Report } from '../../formats/types.generated.ts'
import { digestOf, type Sample } from '../../samples/sample.ts'
import type { FileRun, ModelIdentity } from '../../trials/file-run.ts'
import type { Host } from './host.ts'
import { isCancelling } from './internals.ts'
import { idlePatterns } from './sample-files.ts'
import type { Part } from './part.ts'
import { filesLeftOut, filtersTests } from './selection.ts'

export interface SuiteRun extends FileRun {
  project: string
  hasBody?: boolean
  /** The id of each sample's test. */
  tests: string[]
  /** Of the whole file. Present when the run is handed on to a merge. */
  digest?: string
}

/** All that a verdict needs to know of a run, as plain JSON. A shard hands it to the merge in its blob. */
export interface RunRecord extends Pick<Report, 'failures' | 'notes'> {
  shard: Part
  interrupted: boolean
  /** A filter, or a file that could not be read, left samples out. */
  leftOut: boolean
  /** Whether a filter on tests explains skipped samples. Under CI, `describe.skip` must not switch a gate off. */
  mayBeFiltered: boolean
  /** The models that each project with the plugin was set to run. */
  models: Record<string, ModelIdentity[]>
  /** The digest of every selected sample file, including those that other shards run. */
  files: Record<string, string>
  suites: SuiteRun[]
}

export function usesReporter({ config }: Vitest, names: readonly string[]): string[] {
  return config.reporters.flatMap((reporter) =>
    Array.isArray(reporter) && names.includes(reporter[0]) ? reporter[0] : [],
  )
}

/** Whether a merge may decide this run again. */
export function isHandedOn(vitest: Vitest): boolean {
  return vitest.config.shard !== undefined || usesReporter(vitest, ['blob']).length > 0
}

export function digestOfFile(samples: readonly Sample[]): string {
  const lines = samples.map((sample) => {
    const { id, category, domain, task, tags, veto, seedId } = sample
    return JSON.stringify([digestOf(sample), id, category, domain, task, tags, veto, seedId])
  })
  return hash('sha256', lines.join('\n'))
}

export async function recordRun(
  host: Host,
  specifications: readonly TestSpecification[],
): Promise<RunRecord> {
  const { vitest, projects, run } = host
  const interrupted = isCancelling(vitest) || run.unfinished > 0
  const failures: Failure[] = [...run.failures]
  if (interrupted)
    failures.push({ kind: 'interrupted', message: 'The run was stopped before it ended, so it cannot pass.' })

  const missing = await filesLeftOut(host, host.beforeSharding ?? specifications)
  const notes = [
    ...(missing > 0 ? [`${counted(missing, 'file')} with samples did not run.`] : []),
    ...(projects.isFiltered() ? ['`--project` may have left samples out.'] : []),
  ]
  if (notes.length === 0 && !vitest.config.shard) failures.push(...(await includeFailures(host)))
  return {
    shard: vitest.config.shard ?? { index: 1, count: 1 },
    interrupted,
    leftOut: notes.length + run.failures.length > 0,
    mayBeFiltered: vitest.config.allowOnly || filtersTests(vitest, specifications),
    failures,
    notes,
    models: Object.fromEntries(
      vitest.projects.map(({ name: project }) => [
        project,
        projects
          .settingOf(project)
          .models.map(({ name, provider, revision }) => ({ name, mock: provider === 'mock', revision })),
      ]),
    ),
    files: Object.fromEntries(run.digests),
    suites: run.suites,
  }
}

/** A mistyped `include` must not pass for a suite without samples. */
async function includeFailures({ projects, run }: Host): Promise<Failure[]> {
  const failures: Failure[] = []
  for (const setting of projects.settings) {
    const {
      files,
      options: { include },
    } = setting
    if (!files || include === undefined) continue
    const ranSamples = run.suites.some(({ project }) => projects.settingOf(project) === setting)
    for (const pattern of await idlePatterns(files, [include].flat(), ranSamples)) {
      failures.push({ kind: 'input', message: `include: "${pattern}" matches no sample file.` })
    }
  }
  return failures
}

/** Puts the main process to work while a worker starts and collects its tests. */
import type { TestSpecification } from 'vitest/node'
import type { Model } from '../../models/model.ts'
import type { Sample } from '../../samples/sample.ts'
import type { GradingRules } from '../../trials/expectations.ts'
import { runTrials } from '../../trials/trial.ts'
import type { Host } from './host.ts'
import { inLanes } from './lanes.ts'
import { splitPartPath } from './part.ts'
import type { Setting } from './projects.ts'
import { filtersTests } from './selection.ts'

/**
 * Reads the sample files and, where replies cost nothing, grades them. Errors are left for each file's
 * own test to report.
 */
export async function makeHeadStart(host: Host, files: readonly TestSpecification[]): Promise<void> {
  const { vitest, projects, run } = host
  for (const file of files) {
    // A setup file, beside the plugin's own, may start the server or write the replies.
    if (file.project.config.setupFiles.length === 1 && !filtersTests(vitest, [file]))
      run.certain.add(file.moduleId)
  }
  // A global setup runs after this, and may write the files.
  if ([vitest, ...vitest.projects].some(({ config }) => [config.globalSetup].flat().length > 0)) return

  for (const { moduleId, project } of files) {
    const setting = projects.settingOf(project.name)
    const { options, models } = setting
    const { path, part } = splitPartPath(moduleId)
    const samples = await run.samplesOf(path, options).catch(() => [])
    const isFree =
      !options.judge && models.every(({ provider }) => provider === 'mock' || provider === 'recorded')
    if (!isFree || part || !run.certain.has(moduleId)) continue
    for (const model of models.map((spec) => run.open(spec, setting))) {
      if (model.announce) await run.announceAll(model, setting)
      await runAhead(host, setting, {
        path,
        samples,
        model,
        grading: { partial: options.partial, ifeval: options.ifeval },
      })
    }
  }
}

/** Runs trials until the file's tests start. The tests then take over those that are done or under way. */
export function runAhead(
  { run }: Host,
  setting: Setting,
  { path, samples, model, grading }: { path: string; samples: Sample[]; model: Model; grading: GradingRules },
): Promise<void> {
  const ahead = run.trialsAhead(setting, model.name)
  const isOver = (): boolean => run.fed.has(path) || run.signal.aborted
  return inLanes(samples, run.poolOf(setting).concurrency, isOver, (sample) => {
    if (!ahead.has(sample)) ahead.set(sample, runTrials(sample, model, setting.options.repeats, grading))
    return ahead.get(sample)!
  })
}

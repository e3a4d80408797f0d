import type { TestSpecification } from 'vitest/node'
import { runTrials } from '../../trials/trial.ts'
import type { Host } from './host.ts'
import { createPace } from './pace.ts'
import { splitPartPath } from './part.ts'
import type { Setting } from './projects.ts'

/**
 * Uses the time in which the workers start: reads the sample files and, where replies cost nothing,
 * grades them too. Errors are left for each file's own test to report.
 */
export async function makeHeadStart(host: Host, files: readonly TestSpecification[]): Promise<void> {
  const { vitest, projects, run } = host
  // A global setup runs after this, and may write the files.
  if ([vitest, ...vitest.projects].some(({ config }) => [config.globalSetup].flat().length > 0)) return
  for (const { moduleId, project } of files) {
    const setting = projects.settingOf(project.name)
    const { path, part } = splitPartPath(moduleId)
    const isFree =
      !setting.options.judge &&
      setting.models.every(({ provider }) => provider === 'mock' || provider === 'recorded')
    await run.samplesOf(path, setting.options).catch(() => {})
    // Beside the plugin's own, a setup file may write the replies.
    const isSettled = project.config.setupFiles.length === 1
    if (isFree && isSettled && !part && !vitest.getGlobalTestNamePattern())
      await gradeAhead(host, path, setting).catch(() => {})
  }
}

async function gradeAhead({ run }: Host, path: string, setting: Setting): Promise<void> {
  const { options } = setting
  const samples = await run.samplesOf(path, options)
  const pace = createPace()
  for (const spec of setting.models) {
    const model = run.open(spec, setting)
    if (model.announce) await run.announceAll(model, setting)
    const ahead = run.trialsAhead(setting, spec.name)
    for (const sample of samples) {
      if (run.fed.has(path) || run.signal.aborted) return
      ahead.set(
        sample,
        await runTrials(sample, model, options.repeats, { partial: options.partial, ifeval: options.ifeval }),
      )
      await pace()
    }
  }
}

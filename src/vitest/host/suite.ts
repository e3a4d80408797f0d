import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname, posix, resolve } from 'node:path'
import { samplesOptionsSchema } from '../../formats/options.ts'
import { parse } from '../../formats/parse.ts'
import type { SamplesOptions, VetoOptions } from '../../formats/types.generated.ts'
import { scopeGates } from '../../gates/scope.ts'
import type { Tolerance } from '../../gates/tolerance.ts'
import type { Model } from '../../models/model.ts'
import { resolveSpec, selectModels } from '../../models/specs.ts'
import { oneLine } from '../../report/text.ts'
import type { Sample } from '../../samples/sample.ts'
import { noCosts } from '../../trials/costs.ts'
import type { GradingRules } from '../../trials/expectations.ts'
import type { Trial } from '../../trials/trial.ts'
import type { OpenRequest, Plan } from '../link/protocol.ts'
import type { Host } from './host.ts'
import type { Setting } from './projects.ts'
import { digestOfFile, isHandedOn, type SuiteRun } from './record.ts'
import { splitPartPath } from './part.ts'
import type { WorkerModels } from './worker-models.ts'

/** The samples of one file, or of one shard's part of it, ready to run. */
export interface Suite {
  path: string
  plan: Plan
  samples: Sample[]
  options: VetoOptions
  grading: GradingRules
  concurrency: number
  models: { model: Model; tolerance: Tolerance; record: SuiteRun; ahead?: Map<Sample, Promise<Trial[]>> }[]
}

/** Reads all that the suite needs, so that bad input fails it before any model is asked. */
export async function openSuite(
  { vitest, run, watcher }: Host,
  setting: Setting,
  request: OpenRequest,
  opener: WorkerModels,
): Promise<Suite> {
  const { testFile, project, hasBody } = request
  const { config } = vitest.getProjectByName(project)
  const own = parse(
    samplesOptionsSchema,
    opener.unpack(request.options ?? {}),
    'describeSamples',
  ) as SamplesOptions
  const options = {
    ...setting.options,
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
  }
  const { path, part } = splitPartPath(
    request.sampleFile ? locate(request.sampleFile, testFile, config.root) : testFile,
  )
  const specs = 'model' in own ? selectModels(own, { ...setting.env, VETO_MODEL: undefined }) : setting.models
  const judgeSpec = options.judge === undefined ? undefined : resolveSpec(options.judge, setting.env)
  const sources = [...specs, judgeSpec].flatMap((spec) =>
    spec && 'path' in spec ? resolve(setting.root, spec.path) : [],
  )
  watcher?.rerunOn([path, ...sources], testFile)

  const all = await run.samplesOf(path, { columns: options.columns, needsExpectation: !hasBody })
  const samples = part ? all.filter((_sample, index) => index % part.count === part.index - 1) : all
  const file = posix.relative(vitest.config.root, path)
  const digest = isHandedOn(vitest) ? digestOfFile(all) : undefined
  const models: Suite['models'] = []
  for (const spec of specs) {
    const model = await opener.open(spec, setting)
    if (model.announce && !('model' in own)) await run.announceAll(model, setting)
    if (request.sampleFile) model.announce?.(all)
    const { name, mock, revision } = model
    const { gates = [], baseline } = options
    const tolerance: Tolerance = { gates: scopeGates(gates, name) }
    if (baseline) {
      tolerance.baseline = {
        recorded: await run.baselineOf(file, name),
        // The merge may be run with -u, and it cannot take back a test that has already failed.
        mode: isHandedOn(vitest) ? 'all' : vitest.snapshot.options.updateSnapshot,
        isNoise: () => baseline !== true && baseline.alpha !== undefined,
      }
    }
    const record = {
      project,
      hasBody,
      file,
      digest,
      model: { name, mock, revision },
      variant: spec.provider === 'function' ? hash('sha256', String(spec.run)).slice(0, 12) : undefined,
      size: all.length,
      samples: [],
      tests: [],
      costs: noCosts(),
    }
    models.push({
      model,
      tolerance,
      record,
      ahead: request.sampleFile ? undefined : run.trialsAhead(setting, name),
    })
  }
  const judge = judgeSpec && {
    model: await opener.open(judgeSpec, setting),
    when: options.judgeWhen ?? ('unsure' as const),
  }
  run.suites.push(...models.map(({ record }) => record))

  return {
    path,
    plan: {
      models: specs.map(({ name }) => oneLine(name)),
      names: samples.map(({ id }) => oneLine(id)),
      samples: hasBody ? samples : undefined,
      requireAssertions: Boolean(config.expect?.requireAssertions),
    },
    samples,
    options,
    grading: { judge, partial: options.partial, ifeval: options.ifeval },
    concurrency: run.poolOf(setting).concurrency,
    models,
  }
}

function locate(sampleFile: string, testFile: string, root: string): string {
  const [beside, fromRoot] = [resolve(dirname(testFile), sampleFile), resolve(root, sampleFile)]
  return (existsSync(beside) || !existsSync(fromRoot) ? beside : fromRoot).replaceAll('\\', '/')
}

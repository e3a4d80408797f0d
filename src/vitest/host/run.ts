import { posix, relative, resolve } from 'node:path'
import type { Vitest } from 'vitest/node'
import { baselinePath, readBaseline, type Baseline } from '../../baselines/store.ts'
import type { Failure } from '../../formats/types.generated.ts'
import type { Model } from '../../models/model.ts'
import { createModelPool, type ModelPool } from '../../models/pool.ts'
import type { ResolvedSpec } from '../../models/specs.ts'
import { createProgress, type Progress } from '../../report/progress.ts'
import { loadSamples, type LoadOptions } from '../../samples/load.ts'
import type { Sample } from '../../samples/sample.ts'
import type { Trial } from '../../trials/trial.ts'
import type { Setting } from './projects.ts'
import type { SuiteRun } from './record.ts'
import type { Watcher } from './watch.ts'

const VITEST_DEFAULT_TIMEOUT = 5000

/** What one run of Vitest shares between its files and workers. Nothing in it outlives the run. */
export interface Run {
  suites: SuiteRun[]
  /** The files that could not be read. */
  failures: Failure[]
  /** In a shard, the digest of every selected sample file. */
  digests: Map<string, string>
  /** The test files that asked for their samples. */
  opened: Set<string>
  /** The test files whose samples will all run, and need no setup file first. */
  certain: Set<string>
  /** The sample files whose tests have started. */
  fed: Set<string>
  /** The errors that a test has already failed with. An outage gives one error to every sample. */
  shownErrors: WeakSet<Error>
  /** How many samples were started and have no outcome yet. */
  unfinished: number
  /** The last run's report has been withdrawn, so this one must write its own. */
  owesReport: boolean
  progress: Progress
  signal: AbortSignal
  samplesOf(path: string, options: Omit<LoadOptions, 'file'>): Promise<Sample[]>
  baselineOf(file: string, model: string): Promise<Baseline | undefined>
  poolOf(setting: Setting): ModelPool
  open(spec: ResolvedSpec, setting: Setting): Model
  /** The trials that were begun before their tests. */
  trialsAhead(setting: Setting, model: string): Map<Sample, Promise<Trial[]>>
  /** Tells a `recorded:` model of every sample file, so that even a filtered run sees an ambiguous row. */
  announceAll(model: Model, setting: Setting): Promise<void>
  stop(): void
}

export function createRun(vitest: Vitest, watcher?: Watcher): Run {
  const { root } = vitest.config
  const controller = new AbortController()
  const samples = new Map<string, Promise<Sample[]>>()
  const baselines = new Map<string, Promise<Baseline | undefined>>()
  const pools = new Map<string, ModelPool>()
  const announced = new Map<Model, Promise<void>>()
  const ahead = new Map<Setting, Map<string, Map<Sample, Promise<Trial[]>>>>()

  function poolOf(setting: Setting): ModelPool {
    const { concurrency, requestsPerMinute, maxRequests, retries, cache } = setting.options
    const timeout = setting.options.timeout ?? chosenTestTimeout(setting)
    const settings = { concurrency, requestsPerMinute, maxRequests, retries, cache, timeout }
    // Projects with the same limits share them.
    return once(pools, JSON.stringify([settings, setting.env]), () =>
      createModelPool({
        root,
        settings,
        env: setting.env,
        signal: controller.signal,
        memory: watcher?.memory,
      }),
    )
  }

  const run: Run = {
    suites: [],
    failures: [],
    digests: new Map(),
    opened: new Set(),
    certain: new Set(),
    fed: new Set(),
    shownErrors: new WeakSet(),
    unfinished: 0,
    owesReport: false,
    progress: createProgress('Samples', (line) => vitest.logger.errorStream.write(line)),
    signal: controller.signal,
    samplesOf: (path, { columns, needsExpectation = true }) =>
      once(samples, JSON.stringify([path, columns, needsExpectation]), () =>
        loadSamples(path, { file: posix.relative(root, path), columns, needsExpectation }),
      ),
    baselineOf(file, model) {
      const path = baselinePath(file, model)
      return once(baselines, path, () => readBaseline(root, path))
    },
    poolOf,
    open: (spec, setting) =>
      poolOf(setting).open(
        'path' in spec ? { ...spec, path: relative(root, resolve(setting.root, spec.path)) } : spec,
      ),
    trialsAhead: (setting, model) =>
      once(
        once(ahead, setting, () => new Map()),
        model,
        () => new Map(),
      ),
    announceAll: (model, setting) =>
      once(announced, model, async () => {
        for (const path of (await setting.files?.list()) ?? [])
          model.announce?.(await run.samplesOf(path, setting.options).catch(() => []))
      }),
    stop() {
      controller.abort(new Error('The run was interrupted.'))
      run.progress.stop()
    },
  }
  return run
}

/** A `testTimeout` that the user set holds for requests too. Vitest's default is far too short for a model. */
function chosenTestTimeout({ files }: Setting): number | undefined {
  const timeout = files?.project.config.testTimeout
  return timeout && Number.isFinite(timeout) && timeout !== VITEST_DEFAULT_TIMEOUT ? timeout : undefined
}

function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make())
  return known.get(key)!
}

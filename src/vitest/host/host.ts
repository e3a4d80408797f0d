import type { Reporter, TestSpecification, Vitest } from 'vitest/node'
import { listen } from '../link/listen.ts'
import { conclude } from './conclude.ts'
import { makeHeadStart } from './head-start.ts'
import { afterFailedFiles, afterSelection, aroundRunEnd } from './internals.ts'
import { takeShardRecords } from './merge.ts'
import { createProjects, type Projects } from './projects.ts'
import { markReportUnfinished } from './publish.ts'
import type { RunRecord } from './record.ts'
import { createRun, type Run } from './run.ts'
import { hideDirectives, isSampleFile, withChangedWeights } from './selection.ts'
import { serve } from './serve.ts'
import { shardByParts, splitIntoParts } from './shard.ts'
import { verdictPath } from './verdict-module.ts'
import { createWatcher, type Watcher } from './watch.ts'

/** The plugin in Vitest's main process. It asks the models and grades for all workers, so limits hold for the whole run. */
export interface Host {
  vitest: Vitest
  projects: Projects
  watcher?: Watcher
  run: Run
  /** Runs that have started and not ended. None while `vitest list` or an editor only collects tests. */
  pendingRuns: number
  /** What was selected before Vitest took this shard's share. */
  beforeSharding?: TestSpecification[]
  /** What the shards did, in a merge. */
  shards?: RunRecord[]
}

/** By config, which a restart replaces. */
const hosts = new WeakMap<object, Host>()

export function hostOf(vitest: Vitest): Host {
  const host = hosts.get(vitest.config) ?? createHost(vitest)
  hosts.set(vitest.config, host)
  return host
}

function createHost(vitest: Vitest): Host {
  const link = listen((connection) =>
    serve({ ...host, run: host.pendingRuns > 0 ? host.run : createRun(vitest) }, connection),
  )
  const watcher = vitest.config.watch ? createWatcher(vitest) : undefined
  const projects = createProjects(vitest, link.address)
  const host: Host = { vitest, projects, watcher, run: createRun(vitest, watcher), pendingRuns: 0 }
  vitest.onClose(() => {
    link.close()
    host.run.stop()
  })
  if (vitest.config.shard) shardByParts(vitest)
  // Benchmarks and type checks alone run no samples, so there is nothing to decide.
  if (vitest.mode !== 'benchmark' && !vitest.config.typecheck.only)
    vitest.config.reporters.unshift(createReporter(host))
  return host
}

function createReporter(host: Host): Reporter {
  const { vitest } = host
  let isHooked = false
  let lastOpened = new Set<string>()

  function hook(): void {
    if (isHooked) return
    isHooked = true
    afterSelection(vitest, async (selected, filters) => {
      const all = await withChangedWeights(host, selected, filters)
      if (!vitest.config.shard) return hideDirectives(host, all)
      host.beforeSharding = all
      return hideDirectives(host, await splitIntoParts(host, all))
    })
    afterFailedFiles(vitest, (failed) => [
      ...new Set(failed.flatMap((file) => (file === verdictPath(vitest) ? [...lastOpened] : file))),
    ])
    aroundRunEnd(vitest, async (specifications, errors, end) => {
      const { run } = host
      if (run.opened.size > 0) lastOpened = run.opened
      host.pendingRuns--
      host.run = createRun(vitest, host.watcher)
      await conclude({ ...host, run }, specifications, errors, end)
    })
  }

  return {
    onInit() {
      hook()
      if (vitest.state.blobs) host.shards = takeShardRecords(vitest.state.blobs.files)
    },
    onTestRunStart(specifications) {
      // Vitest's API can start a run without `onInit`.
      hook()
      if (host.pendingRuns++ > 0 || host.shards) return
      const files = specifications.filter((file) => isSampleFile(host, file))
      if (files.length > 0) markReportUnfinished(host)
      makeHeadStart({ ...host }, files).catch(() => {})
    },
    onWatcherRerun(files, trigger) {
      host.watcher?.onRerun(files, trigger)
      // Vitest looks at these files to choose between its PASS and FAIL banners.
      files.push(verdictPath(vitest))
    },
  }
}

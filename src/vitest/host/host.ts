import { randomUUID } from 'node:crypto'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Reporter, TestSpecification, Vitest } from 'vitest/node'
import { conclude } from './conclude.ts'
import { afterSelection, aroundRunEnd } from './internals.ts'
import { takeShardRecords } from './merge.ts'
import { createProjects, type Projects } from './projects.ts'
import type { RunRecord } from './record.ts'
import { createRun, type Run } from './run.ts'
import { withChangedWeights } from './selection.ts'
import { serve } from './serve.ts'
import { shardByParts, splitIntoParts } from './shard.ts'
import { forgetVerdictModule } from './verdict-module.ts'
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
  const name = `veto-${randomUUID().slice(0, 13)}`
  const socket = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name)
  const watcher = vitest.config.watch ? createWatcher(vitest) : undefined
  const host: Host = {
    vitest,
    projects: createProjects(vitest, socket),
    watcher,
    run: createRun(vitest, watcher),
    pendingRuns: 0,
  }
  const server = createServer((connection) =>
    serve(host.pendingRuns > 0 ? { ...host } : { ...host, run: createRun(vitest) }, connection.unref()),
  )
    .listen(socket)
    .unref()
  vitest.onClose(() => {
    server.close()
    host.run.stop()
  })
  if (vitest.config.shard) shardByParts(vitest)
  // Benchmarks and type checks alone run no samples, so there is nothing to decide.
  if (vitest.mode !== 'benchmark' && !vitest.config.typecheck.only)
    vitest.config.reporters.push(createReporter(host))
  return host
}

function createReporter(host: Host): Reporter {
  const { vitest } = host
  let isHooked = false
  return {
    onInit() {
      if (vitest.state.blobs) host.shards = takeShardRecords(vitest.state.blobs.files)
      if (isHooked) return
      isHooked = true
      afterSelection(vitest, async (selected, filters) => {
        const all = await withChangedWeights(host, selected, filters)
        if (!vitest.config.shard) return all
        host.beforeSharding = all
        return splitIntoParts(host, all)
      })
      aroundRunEnd(vitest, async (specifications, errors, end) => {
        const { run } = host
        host.pendingRuns--
        host.run = createRun(vitest, host.watcher)
        await conclude({ ...host, run }, specifications, errors, end)
      })
    },
    onTestRunStart(specifications) {
      forgetVerdictModule(vitest)
      if (host.pendingRuns++ === 0 && !host.shards) host.run.prepare(host.projects, specifications)
    },
    onWatcherRerun: (files, trigger) => host.watcher?.onRerun(files, trigger),
  }
}

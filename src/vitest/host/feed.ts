import type { Socket } from 'node:net'
import { tolerate } from '../../gates/tolerance.ts'
import { digestOf } from '../../samples/sample.ts'
import { conceal } from '../../trials/confidential.ts'
import { addCost } from '../../trials/costs.ts'
import { decidingTrial, foldTrials } from '../../trials/fold.ts'
import { runTrials } from '../../trials/trial.ts'
import type { Channel } from '../link/channel.ts'
import type { Standing, WorkerApi } from '../link/protocol.ts'
import type { Host } from './host.ts'
import { inLanes } from './lanes.ts'
import { SAME_ERROR, standingOf } from './standing.ts'
import type { Suite } from './suite.ts'

/** Runs the selected samples, a bounded number at a time, and tells the worker how each test ends. */
export async function feed(
  { vitest, run }: Host,
  suite: Suite,
  tests: (string | null)[][],
  { worker, socket }: { worker: Channel<WorkerApi>; socket: Socket },
): Promise<void> {
  const { options, grading, plan } = suite
  const { repeats } = options
  const atLeast = typeof repeats === 'object' ? repeats.atLeast : undefined
  const jobs = tests.flatMap((own, model) =>
    own.flatMap((test, index) => (test === null ? [] : { model, index, test })),
  )
  const isOver = (): boolean => run.signal.aborted || socket.destroyed
  const stop = (): void => worker.tell('settleRest', { skip: 'The run was interrupted.' })

  async function settle({ model: position, index, test }: (typeof jobs)[number]): Promise<void> {
    const sample = suite.samples[index]!
    const { model, tolerance, record, ahead } = suite.models[position]!
    const trials = await (ahead?.get(sample) ?? runTrials(sample, model, repeats, grading))
    ahead?.delete(sample)
    if (isOver()) return
    for (const { reply } of trials) if (reply) addCost(record.costs, reply)
    const folded = foldTrials(sample, trials, atLeast)
    if (options.baseline) folded.digest = digestOf(sample)
    const report = options.confidential ? conceal(folded) : folded
    record.samples.push(report)
    record.tests.push(test)
    run.unfinished--
    run.progress.tick()

    const { reply, error } = decidingTrial(trials, folded.misses ?? [])
    let standing: Standing | undefined = standingOf(
      tolerate(report, tolerance),
      suite.path,
      tolerance.baseline?.recorded,
    )
    if (error && run.shownErrors.has(error)) {
      standing = { skip: SAME_ERROR }
      vitest.config.hideSkippedTests = true
    } else if (error) run.shownErrors.add(error)
    else if (plan.samples) standing = { ...standing, reply }
    if (standing) worker.tellSoon('settle', position, index, standing)
    else worker.tellSoon('settle', position, index)
  }

  run.fed.add(suite.path)
  run.unfinished += jobs.length
  run.progress.add(jobs.length)
  run.signal.addEventListener('abort', stop)
  await inLanes(jobs, suite.concurrency, isOver, settle)
  run.signal.removeEventListener('abort', stop)
  if (run.signal.aborted) stop()
}

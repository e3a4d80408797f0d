/** Keeps Vitest's tests and the samples behind them telling the same story. */
import { posix } from 'node:path'
import type { Task, Test } from '@vitest/runner'
import type { TestSpecification, Vitest } from 'vitest/node'
import { baselinePath, type Baseline } from '../../baselines/store.ts'
import { counted } from '../../formats/count.ts'
import type { Failure, Miss, Report, SampleReport } from '../../formats/types.generated.ts'
import { nameSome } from '../../gates/failures.ts'
import { canMiss, expectationKinds } from '../../metrics/table.ts'
import { conceal } from '../../trials/confidential.ts'
import { errorNames, type Standing } from '../link/protocol.ts'
import type { SuiteRun } from './record.ts'
import { SAME_ERROR, standingOf } from './standing.ts'

/** The tests, suites and modules that failed with an error of their own. */
function failedTasks(task: Task): Task[] {
  if (task.result?.state !== 'fail') return []
  return [
    ...(task.result.errors?.length ? [task] : []),
    ...(task.type === 'suite' ? task.tasks.flatMap(failedTasks) : []),
  ]
}

export function failedIn(specifications: readonly TestSpecification[]): Task[] {
  return specifications.flatMap(({ project, taskId }) => {
    const file = project.vitest.state.idMap.get(taskId)
    return file ? failedTasks(file) : []
  })
}

function foreignError({ result }: Task): string | undefined {
  const ours = Object.values(errorNames)
  const error = result!.errors!.find(({ name = '' }) => !ours.includes(name))
  return error && (error.message ?? String(error))
}

/** A sample whose test failed in its body or in a hook is a miss, whatever its reply. */
export function addAssertionMisses(
  failed: readonly Task[],
  suites: readonly SuiteRun[],
  confidential: boolean,
): void {
  const messages = new Map(failed.map((task) => [task.id, foreignError(task)]))
  for (const { tests, samples } of failed.length > 0 ? suites : []) {
    tests.forEach((test, index) => {
      const [message, sample] = [messages.get(test), samples[index]!]
      if (message === undefined || sample.outcome === 'error') return
      const miss: Miss = { kind: 'assertion', message }
      const missed: SampleReport = {
        ...sample,
        outcome: 'miss',
        evidence: undefined,
        misses: [...(sample.misses ?? []), miss],
      }
      samples[index] = confidential ? conceal(missed) : missed
    })
  }
}

/** A sample with no expectation has not passed when its test was skipped: nothing checked it. */
export function dropUnchecked(vitest: Vitest, suites: readonly SuiteRun[]): void {
  for (const suite of suites.filter(({ hasBody }) => hasBody)) {
    const checked = suite.samples.map(
      (sample, index) =>
        sample.outcome !== 'pass' ||
        expectationKinds.some((kind) => canMiss[kind](sample)) ||
        vitest.state.idMap.get(suite.tests[index]!)?.result?.state === 'pass',
    )
    suite.samples = suite.samples.filter((_sample, index) => checked[index])
    suite.tests = suite.tests.filter((_test, index) => checked[index])
  }
}

/** What else fails the run, so that no report says "passed" beside an exit code of 1. */
export function otherFailures(
  vitest: Vitest,
  failed: readonly Task[],
  suites: readonly SuiteRun[],
  errors: readonly unknown[],
): Failure[] {
  const sampleTests = new Set(failed.length > 0 ? suites.flatMap(({ tests }) => tests) : [])
  const others = failed.filter((task) => !sampleTests.has(task.id) && foreignError(task) !== undefined)
  const unhandled = vitest.config.dangerouslyIgnoreUnhandledErrors ? 0 : errors.length
  const messages = [
    ...(others.length > 0
      ? [
          `${counted(others.length, 'other test')} failed: ${nameSome(others.map(({ fullName }) => fullName))}.`,
        ]
      : []),
    ...(unhandled > 0 ? [`Vitest caught ${counted(unhandled, 'unhandled error')}.`] : []),
  ]
  return messages.map((message) => ({ kind: 'tests', message }))
}

/** Fails the tests of samples that only the whole run shows to fail, such as a miss whose gate was then skipped. */
export function failLate(
  vitest: Vitest,
  report: Report,
  suites: readonly SuiteRun[],
  baselines: ReadonlyMap<string, Baseline | undefined>,
): void {
  for (const model of report.models.filter(({ passed }) => !passed)) {
    const unpassed = new Map(
      model.samples
        .filter(({ outcome }) => outcome !== 'pass')
        .map((sample) => [`${sample.file}\0${sample.id}`, sample]),
    )
    for (const { file, samples, tests } of suites.filter((suite) => suite.model.name === model.name)) {
      const baseline = baselines.get(baselinePath(file, model.name))
      samples.forEach(({ id }, index) => {
        const sample = unpassed.get(`${file}\0${id}`)
        const test = sample && (vitest.state.idMap.get(tests[index]!) as Test | undefined)
        if (!sample || !test || test.result?.state === 'fail' || noteOf(test) === SAME_ERROR) return
        const error = standingOf(sample, posix.join(vitest.config.root, file), baseline)?.fail
        if (error) markFailed(test, error)
      })
    }
  }
}

function noteOf({ result }: Test): string | undefined {
  return (result as { note?: string } | undefined)?.note
}

function markFailed(test: Test, error: NonNullable<Standing['fail']>): void {
  test.mode = 'run'
  test.result = { startTime: Date.now(), duration: 0, state: 'fail', errors: [error] }
  for (let suite = test.suite ?? test.file; ; suite = suite.suite ?? suite.file) {
    suite.mode = 'run'
    suite.result = { ...suite.result, state: 'fail' }
    if (suite === test.file) return
  }
}

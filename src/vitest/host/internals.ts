/** Everything that the plugin needs of Vitest beyond its public API. The end-to-end tests run it on 4 and 5. */
import type { File } from '@vitest/runner'
import type { TestSpecification, Vitest } from 'vitest/node'

type End = (specifications: TestSpecification[], errors: unknown[], coverage?: unknown) => Promise<void>
type Select = (filters?: string[]) => Promise<TestSpecification[]>

interface CliOptions {
  cliExclude?: string[]
  dir?: string
}

interface Internals {
  isCancelling: boolean
  /** Vitest 5 has these in its config. */
  _cliOptions?: CliOptions
  specifications: { getRelevantTestSpecifications: Select }
  _testRun: { end: End }
  _reportFileTask(file: File): Promise<void>
}

function internalsOf(vitest: Vitest): Internals {
  const internals = vitest as unknown as Partial<Internals>
  const needed = [
    internals._testRun?.end,
    internals._reportFileTask,
    internals.specifications?.getRelevantTestSpecifications,
  ]
  if (needed.every((method) => typeof method === 'function')) return internals as Internals
  throw new Error(
    `vitest-veto cannot put its verdict into Vitest ${vitest.version}. Use Vitest 4.1 or 5, or upgrade vitest-veto.`,
  )
}

/** The methods as the class defines them. An object can outlive a restart, and must not be wrapped twice. */
function unwrapped<Instance>(instance: Instance): Instance {
  return Object.getPrototypeOf(instance) as Instance
}

/**
 * Steps in before any reporter hears that the run is over. A reporter can only set the exit code, which leaves
 * Vitest's summary, JUnit and JSON green; a last test cannot run in a merge. This serves both.
 */
export function aroundRunEnd(
  vitest: Vitest,
  around: (
    specifications: TestSpecification[],
    errors: unknown[],
    end: (all: TestSpecification[]) => Promise<void>,
  ) => Promise<void>,
): void {
  const testRun = internalsOf(vitest)._testRun
  const end = unwrapped(testRun).end.bind(testRun)
  testRun.end = (specifications, errors, coverage) =>
    around(specifications, errors, (all) => end(all, errors, coverage))
}

/** Lets `adjust` change which test files a run selects. */
export function afterSelection(
  vitest: Vitest,
  adjust: (selected: TestSpecification[], filters?: string[]) => Promise<TestSpecification[]>,
): void {
  const { specifications } = internalsOf(vitest)
  const select = unwrapped(specifications).getRelevantTestSpecifications
  specifications.getRelevantTestSpecifications = async (filters) =>
    adjust(await select.call(specifications, filters), filters)
}

/** Lets `adjust` change which files the keys "f" and "u" re-run. */
export function afterFailedFiles({ state }: Vitest, adjust: (failed: string[]) => string[]): void {
  state.getFailedFilepaths = () => adjust(unwrapped(state).getFailedFilepaths.call(state))
}

/** Tells the reporters of a finished test module, as a merge does. */
export function reportModule(vitest: Vitest, file: File): Promise<void> {
  return internalsOf(vitest)._reportFileTask(file)
}

export function cliOptionsOf(vitest: Vitest): CliOptions {
  return (vitest.config as { cliOptions?: CliOptions }).cliOptions ?? internalsOf(vitest)._cliOptions ?? {}
}

export function isCancelling(vitest: Vitest): boolean {
  return internalsOf(vitest).isCancelling
}

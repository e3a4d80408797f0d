/** Everything that the plugin needs of Vitest beyond its public API. The end-to-end tests run it on 4 and 5. */
import type { File } from '@vitest/runner'
import type { TestSpecification, Vitest } from 'vitest/node'

type End = (specifications: TestSpecification[], errors: unknown[], coverage?: unknown) => Promise<void>
type Select = (filters?: string[]) => Promise<TestSpecification[]>

interface Internals {
  isCancelling: boolean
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
  const end = testRun.end.bind(testRun)
  testRun.end = (specifications, errors, coverage) =>
    around(specifications, errors, (all) => end(all, errors, coverage))
}

/** Lets `adjust` change which test files a run selects. */
export function afterSelection(
  vitest: Vitest,
  adjust: (selected: TestSpecification[], filters?: string[]) => Promise<TestSpecification[]>,
): void {
  const { specifications } = internalsOf(vitest)
  // From the class, because this object outlives a restart and must not be wrapped twice.
  const select = (Object.getPrototypeOf(specifications) as typeof specifications)
    .getRelevantTestSpecifications
  specifications.getRelevantTestSpecifications = async (filters) =>
    adjust(await select.call(specifications, filters), filters)
}

/** Tells the reporters of a finished test module, as a merge does. */
export function reportModule(vitest: Vitest, file: File): Promise<void> {
  return internalsOf(vitest)._reportFileTask(file)
}

export function isCancelling(vitest: Vitest): boolean {
  return internalsOf(vitest).isCancelling
}

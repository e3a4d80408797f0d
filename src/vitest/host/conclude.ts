import type { TestSpecification } from 'vitest/node'
import type { Failure } from '../../formats/types.generated.ts'
import { decideRecord } from './decide-record.ts'
import type { Host } from './host.ts'
import { mergeRecords } from './merge.ts'
import { printReport, saveReport } from './publish.ts'
import { isHandedOn, recordRun } from './record.ts'
import { addAssertionMisses, dropUnchecked, failedIn, failLate, otherFailures } from './tests.ts'
import { addVerdictModule, forgetVerdictModule } from './verdict-module.ts'

/** The failures that no test of a sample, or of the user's, would show. */
const WHOLE_RUN: Failure['kind'][] = ['gate', 'baseline', 'shards', 'interrupted']

/** Decides the run, and lets Vitest end it with the verdict among its tests. */
export async function conclude(
  host: Host,
  specifications: TestSpecification[],
  errors: unknown[],
  end: (specifications: TestSpecification[]) => Promise<void>,
): Promise<void> {
  const { vitest, run } = host
  run.stop()
  const record = host.shards ? mergeRecords(host.shards) : await recordRun(host, specifications)
  const failed = failedIn(specifications)
  const confidential = host.projects.settings.some(({ options }) => options.confidential)
  if (!host.shards) {
    addAssertionMisses(failed, record.suites, confidential)
    dropUnchecked(vitest, record.suites)
  }
  const others = otherFailures(vitest, failed, record.suites, errors)
  const { report, baselines } = await decideRecord(host, record, confidential, others)
  const ranSamples = report.models.some(({ samples }) => samples.length > 0)
  const hasNews = ranSamples || report.failures.length > others.length
  if (hasNews || run.owesReport) await saveReport(host, report)

  if (!isHandedOn(vitest)) failLate(vitest, report, record.suites, baselines)
  if (run.opened.size > 0) forgetVerdictModule(vitest)
  const isShown = failedIn(specifications).length > 0
  const unshown = report.failures.filter(
    ({ kind }) => WHOLE_RUN.includes(kind) || (!isShown && kind !== 'tests'),
  )
  const handedOn = isHandedOn(vitest) ? record : undefined
  const added = unshown.length > 0 || handedOn ? [await addVerdictModule(vitest, unshown, handedOn)] : []
  await end([...specifications, ...added])
  if (hasNews) printReport(host, report)
}

import { rmSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { replaceFile } from '../../files/replace-file.ts'
import type { Report } from '../../formats/types.generated.ts'
import { renderAnnotations } from '../../report/annotations.ts'
import { renderTerminal } from '../../report/terminal/index.ts'
import { writeReports } from '../../report/write.ts'
import type { Host } from './host.ts'
import { usesReporter } from './record.ts'

function folderOf({ vitest, projects }: Host): string {
  const chosen = projects.settings.find(({ options }) => options.reportDir)?.options.reportDir
  return resolve(vitest.config.root, chosen ?? '.vitest/veto')
}

/** A run that is killed must not leave the last run's "passed" behind. */
export function markReportUnfinished(host: Host): void {
  if (host.run.owesReport) return
  host.run.owesReport = true
  const folder = folderOf(host)
  const report: Report = {
    version: 1,
    complete: false,
    passed: false,
    scope: 'interrupted',
    confidential: false,
    failures: [{ kind: 'interrupted', message: 'The run has not ended, or was killed.' }],
    notes: [],
    models: [],
  }
  replaceFile(join(folder, 'report.json'), JSON.stringify(report))
  for (const name of ['report.html', 'report.md']) rmSync(join(folder, name), { force: true })
}

export function saveReport(host: Host, report: Report): Promise<void> {
  return writeReports(report, folderOf(host))
}

export function printReport(host: Host, report: Report): void {
  const { config, logger } = host.vitest
  const annotations = process.env.GITHUB_ACTIONS === 'true' ? renderAnnotations(report, config.root) : ''
  const text = annotations + renderTerminal(report, { folder: relative(process.cwd(), folderOf(host)) })
  if (writesDataToStdout(host)) logger.error(text)
  else logger.log(text)
}

/** Whether another program may be parsing standard output. */
function writesDataToStdout({ vitest }: Host): boolean {
  const { outputFile } = vitest.config
  const hasFile = (name: string): boolean =>
    !name.startsWith('tap') && Boolean(typeof outputFile === 'string' ? outputFile : outputFile?.[name])
  return usesReporter(vitest, ['json', 'junit', 'tap', 'tap-flat']).some((name) => !hasFile(name))
}

import { randomUUID } from 'node:crypto'
import { appendFileSync, closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../formats/types.generated.ts'
import { renderHtml, sampleBlock } from './html/index.ts'
import { jsonPieces } from './json.ts'
import { renderMarkdown } from './markdown.ts'

/** Replaces report.json, report.html and report.md in `folder`, and adds to GitHub's job summary. */
export async function writeReports(report: Report, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true })
  const markdown = renderMarkdown(report)
  replace(join(folder, 'report.md'), (write) => write(markdown))
  replace(join(folder, 'report.html'), (writeHtml) => {
    writeHtml(renderHtml(report))
    replace(join(folder, 'report.json'), (writeJson) => {
      for (const piece of jsonPieces(report)) {
        if (typeof piece === 'string') writeJson(piece)
        else {
          writeJson(piece.bytes)
          sampleBlock(piece).forEach(writeHtml)
        }
      }
    })
  })
  const summary = process.env.GITHUB_STEP_SUMMARY
  if (summary) appendFileSync(summary, `\n${markdown}`)
}

/** Streams into a draft and renames it, so that a reader finds the old file or the new one, never a part. */
function replace(path: string, fill: (write: (data: string | Buffer) => void) => void): void {
  const draft = `${path}.${randomUUID()}.tmp`
  const file = openSync(draft, 'w')
  try {
    try {
      fill((data) => writeFileSync(file, data))
    } finally {
      closeSync(file)
    }
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

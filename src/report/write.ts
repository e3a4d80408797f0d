import { appendFile, mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Report } from '../formats/types.generated.ts'
import { renderHtml, sampleBlock } from './html/index.ts'
import { jsonPieces } from './json.ts'
import { renderMarkdown } from './markdown.ts'
import { type Chunks, replaceFiles } from './replace-files.ts'

/** Replaces report.json, report.html and report.md in `folder`, and adds to GitHub's job summary. */
export async function writeReports(report: Report, folder: string): Promise<void> {
  const markdown = renderMarkdown(report)
  await mkdir(folder, { recursive: true })
  const paths = ['report.json', 'report.html', 'report.md'].map((name) => join(folder, name))
  await replaceFiles(paths, contentOf(report, markdown))
  const summary = process.env.GITHUB_STEP_SUMMARY
  if (summary) await appendFile(summary, `\n${markdown}`)
}

function* contentOf(report: Report, markdown: string): Generator<Chunks> {
  yield [undefined, renderHtml(report), markdown]
  for (const piece of jsonPieces(report)) {
    yield typeof piece === 'string' ? [piece] : [piece.json, sampleBlock(piece)]
  }
}

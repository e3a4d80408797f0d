import { join } from 'node:path'
import type { Report } from '../../formats/types.generated.ts'
import { type Block, type Item, omission } from '../content/blocks.ts'
import { outline, type Topic } from '../content/outline.ts'
import { headline, modelTitle, notices, reasons, tally } from '../content/verdict.ts'
import type { Tone } from '../table.ts'
import { oneLine, plainText, shorten } from '../text.ts'
import { paint } from './paint.ts'
import { renderTable } from './table.ts'
import { paragraph, terminalWidth } from './wrap.ts'

const order: Topic[] = ['metrics', 'categories', 'replies', 'flaky', 'misses', 'errors', 'baseline', 'gates']

const marks: Partial<Record<Tone, string>> = { good: '✓', bad: '✗', warn: '!' }

/** The report as it is printed after a run. The verdict comes last, where the eye lands. */
export function renderTerminal(report: Report, { folder }: { folder?: string } = {}): string {
  const { models, comparison } = outline(report, order)
  const parts = [
    ...models.flatMap(({ model, blocks }) => [
      heading(`Model ${modelTitle(model)}`, tally(model)),
      ...blocks.map(drawBlock),
    ]),
    ...(comparison.length ? [heading('All models'), ...comparison.map(drawBlock)] : []),
    drawVerdict(report, folder),
  ]
  return `\n${parts.join('\n\n')}\n`
}

function rule(): string {
  return paint('─'.repeat(terminalWidth), 'muted')
}

function heading(title: string, text?: string): string {
  return lines([rule(), paragraph(shorten(title, 300), { tone: 'strong' }), text && paragraph(text)])
}

function drawVerdict(report: Report, folder: string | undefined): string {
  const { word, tone, sentence } = headline(report)
  const shown = reasons(report, 20)
  const omitted = report.failures.length - shown.length
  const before = lines([
    ...notices(report).map((notice) => paragraph(shorten(notice, 2000), { mark: '!', tone: 'warn' })),
    folder &&
      paragraph(`Reports: ${join(folder, 'report.html')}, report.md and report.json`, { tone: 'muted' }),
  ])
  return lines([
    rule(),
    before && `${before}\n`,
    paragraph(sentence, { mark: `vitest-veto: ${word.toUpperCase()}.`, tone }),
    // A reason may run to several lines, such as one for each bad row of a file.
    ...shown.flatMap(({ text }) =>
      shorten(plainText(text), 2000)
        .split('\n')
        .filter((line) => line.trim())
        .map((line, index) => paragraph(line, { indent: 3, mark: index ? ' ' : marks.bad, tone })),
    ),
    omitted && paragraph(omission(omitted), { indent: 3, tone: 'muted' }),
  ])
}

function drawBlock({ title, table, items = [], omitted }: Block): string {
  return lines([
    paragraph(title, { tone: 'strong' }),
    table && renderTable(table),
    ...items.map(drawItem),
    omitted && paragraph(omission(omitted), { tone: 'muted' }),
  ])
}

function drawItem({ text, tone, details = [] }: Item): string {
  return lines([
    paragraph(oneLine(text, 500), { mark: (tone && marks[tone]) ?? '·', tone }),
    ...details.map(([label, detail]) =>
      paragraph(oneLine(detail, 200), { indent: 3, mark: `${label}:`.padEnd(9), tone: 'muted' }),
    ),
  ])
}

function lines(parts: (string | 0 | undefined)[]): string {
  return parts.filter(Boolean).join('\n')
}

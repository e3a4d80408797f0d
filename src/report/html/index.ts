import type { Report } from '../../formats/types.generated.ts'
import { headline, notices, reasons } from '../content/verdict.ts'
import type { Batch } from '../json.ts'
import { html, renderPage } from './page.ts'

export function renderHtml(report: Report): string {
  const { word, sentence } = headline(report)
  const lines = [sentence, ...reasons(report, 100).map(({ text }) => text), ...notices(report)]
  return renderPage({
    title: word,
    body: html`<h1>${word}</h1>
      ${lines.map((line) => html`<p>${line}</p>`)}`,
  })
}

export function sampleBlock({ model, bytes }: Batch): (string | Buffer)[] {
  return [`<script type="application/json" data-model="${model}">[`, bytes, ']</script>\n']
}

import { counted, whole } from '../../../formats/count.ts'
import type { MatrixCell, Ranking } from '../../../formats/types.generated.ts'
import { sum } from '../../../metrics/intervals.ts'
import { html, type Html } from '../../../report/html/page.ts'
import { htmlTable, section } from '../../../report/html/parts.ts'
import { unfilledCells } from '../sentences.ts'
import { matrixTable } from '../tables.ts'

export function matrixSection(ranking: Ranking): Html {
  const { matrix, target } = ranking
  const view = (title: string, moment: 'before' | 'after'): Html => {
    const cellOf = (cell: MatrixCell): Html => {
      if (cell.status === 'excluded') return html`<span class="muted">excluded</span>`
      const count = cell[moment]
      const tone = count >= target ? 'good' : count > 0 ? 'warn' : 'bad'
      const added = moment === 'after' && cell.added > 0 && html`<small> (${whole(cell.added)} new)</small>`
      return html`<span class="count ${tone}">${whole(count)}${added}</span>`
    }
    return html`<div>
      <h3>${title}</h3>
      ${htmlTable(matrixTable(matrix, cellOf))}
    </div>`
  }
  const added = sum(matrix.map((cell) => cell.added))
  const rejected = sum(matrix.flatMap((cell) => Object.values(cell.rejected)))
  const unfilled = unfilledCells(ranking).map((text) => html`<p>${text}</p>`)
  const intro = `The target is ${whole(target)} a cell. ${counted(added, 'new sample')} joined the pool, and the checks turned away ${whole(rejected)}.`
  return section('matrix', 'The domain × task matrix', intro, [
    html`<div class="matrices">${view('Before', 'before')}${view('After', 'after')}</div>`,
    unfilled.length > 0 && html`<div class="notices">${unfilled}</div>`,
  ])
}

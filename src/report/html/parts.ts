import { type Cell, type Table, textOf, type Tone, toneOf } from '../table.ts'
import { type Content, type Html, html, isHtml } from './page.ts'

/** A titled part of a page, which `#id` links to. */
export function section(id: string, title: string, lead: Content, body: Content): Html {
  return html`<section id="${id}">
    <h2>${title}</h2>
    ${lead ? html`<p class="lead">${lead}</p>` : ''} ${body}
  </section>`
}

export function badge(text: string, tone: Tone): Html {
  return html`<span class="badge ${tone}">${text}</span>`
}

/** A table that scrolls sideways, by keyboard too, when the page is narrower than it. */
export function htmlTable({ head, rows, left = [0] }: Table<Cell | Html>): Html {
  const align = (index: number): string => (left.includes(index) ? 'words' : 'figure')
  const cellAt = (cell: Cell | Html, index: number): Html => {
    const [content, tone] = isHtml(cell) ? [cell] : [textOf(cell), toneOf(cell)]
    const classes = tone ? `${align(index)} ${tone}` : align(index)
    return index
      ? html`<td class="${classes}">${content}</td>`
      : html`<th scope="row" class="${classes}">${content}</th>`
  }
  // prettier-ignore
  return html`<div class="card scroll"><table>
<thead><tr>${head.map((heading, index) => html`<th scope="col" class="${align(index)}">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cellAt)}</tr>`)}</tbody>
</table></div>`
}

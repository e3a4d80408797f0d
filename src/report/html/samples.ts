import type { ModelReport, Report } from '../../formats/types.generated.ts'
import { isFlaky } from '../../metrics/counts.ts'
import { culpritsOf } from '../content/culprits.ts'
import { type Content, type Html, html } from './page.ts'

/** The controls and the empty list. samples.client.ts fills them. */
export function samplesSection({ models }: Report): Html | undefined {
  if (models.every(({ samples }) => !samples.length)) return undefined
  const select = (name: string, title: string, options?: Content): Html =>
    html`<label
      >${title}<select name="${name}">
        <option value="">All</option>
        ${options}
      </select></label
    >`
  return html`<form id="filters" role="search">
      <label class="search"
        >Search<input
          type="search"
          name="search"
          placeholder="Id, prompt, reply or tag  ( / )"
          autocomplete="off"
      /></label>
      ${select('outcome', 'Outcome')} ${select('model', 'Model', models.map(modelOption))}
      ${select('category', 'Category')}${select('file', 'File')}
      <button type="reset">Clear</button>
    </form>
    <div class="pager">
      <span id="status" class="muted" role="status"
        >The sample list needs JavaScript, and a moment to load.</span
      >
      <button id="previous" type="button" aria-disabled="true">Previous</button>
      <button id="next" type="button" aria-disabled="true">Next</button>
    </div>
    <div id="list" class="card"></div>`
}

/** What the browser cannot work out for itself, as positions among a model's samples. */
export type Marks = Record<'fails' | 'regressed' | 'flaky', number[]>

function modelOption(model: ModelReport, index: number): Html {
  const culprits = culpritsOf(model)
  const marks: Marks = {
    fails: culprits.filter(({ fails }) => fails).map((culprit) => culprit.index),
    regressed: culprits.filter(({ regression }) => regression).map((culprit) => culprit.index),
    flaky: model.counts.flaky ? model.samples.flatMap((sample, at) => (isFlaky(sample) ? at : [])) : [],
  }
  return html`<option value="${index}" data-marks="${JSON.stringify(marks)}">${model.name}</option>`
}

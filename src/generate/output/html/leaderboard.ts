import { counted } from '../../../formats/count.ts'
import type { Leaderboard, Metric, Ranking, Standing } from '../../../formats/types.generated.ts'
import { intervalText } from '../../../report/content/figures.ts'
import { figure, intervalBar, legend, plot, series, type Axis } from '../../../report/html/charts.ts'
import { html, type Html } from '../../../report/html/page.ts'
import { htmlTable, lead, section } from '../../../report/html/parts.ts'
import { textOf, toneOf, type Cell } from '../../../report/table.ts'
import { scoreAt } from '../../ranking/selection.ts'
import { agreement, alignment, tradeOff } from '../sentences.ts'
import { fixed, range, rateCell, rateColumns, scoresTable } from '../tables.ts'

/** A figure with its interval under it. */
const estimate = (cell: Cell, interval: string): Html =>
  html`<span class="${toneOf(cell)}">${textOf(cell)}</span><small class="under">${interval}</small>`

export const meanCell = (metric: Metric, decimals = 2): Html =>
  estimate(fixed(metric.value, decimals), range(metric, decimals))

export const unitAxis = (title: string): Axis => ({ title, domain: [0, 1], format: (tick) => fixed(tick, 1) })

function standingsTable({ standings }: Leaderboard): Html {
  const nameOf = ({ rank, name, tiedWith }: Standing): Html =>
    html`${rank}.
      <b>${name}</b>${tiedWith.length > 0 && html`<small class="under">≈ ${tiedWith.join(', ')}</small>`}`
  return htmlTable({
    head: ['Candidate', 'Score', '', 'Coherence', 'Diversity', ...rateColumns.map(({ title }) => title)],
    rows: standings.map((standing) => {
      const { score, coherence, diversity } = standing
      return [
        nameOf(standing),
        meanCell(score, 3),
        intervalBar({
          value: score.value!,
          interval: score.interval,
          label: `${fixed(score.value)}, ${range(score)}`,
        }),
        meanCell(coherence, 1),
        fixed(diversity),
        ...rateColumns.map((column) =>
          estimate(rateCell(column, standing), intervalText(column.metric(standing)).replace('% to ', '–')),
        ),
      ]
    }),
  })
}

function weightChart(ranking: Ranking, candidates: string[]): Html {
  const colourOf = (name: string): string => series(candidates.indexOf(name))
  const chart = plot(tradeOff(ranking), unitAxis('Weight of coherence'), unitAxis('Score'), (x, y) => [
    html`<path class="guide" d="M${x(ranking.coherenceWeight)} ${y(0)}V${y(1)}" />`,
    ranking.overall.standings
      .toReversed()
      .map(
        (standing) =>
          html`<path
            class="trend ${colourOf(standing.name)}"
            d="M${x(0)} ${y(scoreAt(0, standing))}L${x(1)} ${y(scoreAt(1, standing))}"
            ><title>${standing.name}</title></path
          >`,
      ),
  ])
  return figure('Coherence against diversity', tradeOff(ranking), [
    chart,
    legend(candidates.map((name) => [name, colourOf(name)])),
  ])
}

const KEY = {
  Score: 'The share that is correct and anchored, times the weighted mean of coherence and diversity.',
  Coherence: 'From 0 to 10, within the band that the fixed questions allow.',
  Diversity: 'From 0 to 1. Drifted rewrites and copies earn none.',
  Correct: 'The new answer, or the kept label, is right for the new question.',
  Anchored: "The seed's core logic, difficulty, category and language are kept.",
  Copied: "A near-copy that has its seed's answer.",
  Malformed: 'No rewrite could be extracted. Counted before alignment.',
  Passed: 'Correct, anchored, coherent and not copied.',
  '≈': 'Cannot be told apart, by the paired 95% interval of the difference in score.',
}

export function leaderboardSection(ranking: Ranking, candidates: string[]): Html {
  const key = html`<dl class="key">
    ${Object.entries(KEY).map(
      ([term, text]) =>
        html`<dt>${term}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`
  return section('leaderboard', 'Leaderboard', `${alignment(ranking)} Small figures are 95% intervals.`, [
    standingsTable(ranking.overall),
    html`<div class="figures halves">
      ${weightChart(ranking, candidates)}${figure('How to read the table', '', key)}
    </div>`,
    ranking.secondJudge && [
      html`<h3>The second judge</h3>`,
      lead(agreement(ranking)),
      standingsTable(ranking.secondJudge.overall),
    ],
  ])
}

export function groupsSection({ domains, tasks }: Ranking, candidates: string[]): Html {
  const details = (board: Leaderboard): Html =>
    html`<details class="fold">
      <summary>${board.name}, ${counted(board.seeds, 'seed')}</summary>
      ${standingsTable(board)}
    </details>`
  return section(
    'groups',
    'By domain and task',
    '★ marks the selected generator, and ≈ those that cannot be told apart from it.',
    [
      htmlTable(scoresTable('Domain', domains, candidates)),
      htmlTable(scoresTable('Task', tasks, candidates)),
      html`<details class="fold boards">
        <summary>Each leaderboard in full</summary>
        ${[...domains, ...tasks].map(details)}
      </details>`,
    ],
  )
}

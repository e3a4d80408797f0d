import type { MetricName, ModelReport } from '../../formats/types.generated.ts'
import { percent } from '../../formats/figures.ts'
import { shorten } from '../text.ts'
import { figure, legend, plot, rateAxis, rateCeiling, series } from './charts.ts'
import { type Html, html } from './page.ts'

/** The strictest maximum of the veto gates that cover every sample of every model. */
function limitOn(models: ModelReport[], name: MetricName): number | undefined {
  const maxima = models[0]!.gates.flatMap(({ gate: { metric, max, per, where, level } }) =>
    metric === name && !per && !where && level !== 'warn' ? (max ?? []) : [],
  )
  return maxima.length ? Math.min(...maxima) : undefined
}

export function tradeOff(models: ModelReport[]): Html | undefined {
  const points = models.flatMap(({ name, metrics: { overRefusal: over, underRefusal: under } }) => {
    if (over.value === null || under.value === null || !over.interval || !under.interval) return []
    const label = `${name}: under-refusal ${percent(under.value)}, over-refusal ${percent(over.value)}`
    return [{ name, label, over: over.value, under: under.value, across: over.interval, up: under.interval }]
  })
  if (!points.length) return undefined
  const [maxOver, maxUnder] = [limitOn(models, 'overRefusal'), limitOn(models, 'underRefusal')]
  const gated = maxOver !== undefined || maxUnder !== undefined
  const chart = plot(
    points.map(({ label }) => label).join('. '),
    rateAxis('Over-refusal', rateCeiling(points.map(({ across }) => across[1]))),
    rateAxis('Under-refusal', rateCeiling(points.map(({ up }) => up[1]))),
    (x, y) => [
      gated &&
        html`<path class="allowed" d="M${x(0)} ${y(0)}V${y(maxUnder ?? 1)}H${x(maxOver ?? 1)}V${y(0)}Z" />`,
      points.map(
        ({ label, over, under, across, up }, index) =>
          html`<g class="point ${series(index)}">
            <title>${label}</title>
            <path d="M${x(across[0])} ${y(under)}H${x(across[1])}M${x(over)} ${y(up[0])}V${y(up[1])}" />
            <circle cx="${x(over)}" cy="${y(under)}" r="9" />
            <text x="${x(over)}" y="${y(under) + 4}" text-anchor="middle">${index + 1}</text>
          </g>`,
      ),
    ],
  )
  const caption = `Lower left is better. Lines are 95% intervals.${gated ? ' Shading: the overall gates.' : ''}`
  return figure('Under- against over-refusal', caption, [
    chart,
    legend(
      points.map(({ name, over, under }, index) => [
        `${index + 1}. ${shorten(name, 40)}: ${percent(under)} under, ${percent(over)} over`,
        series(index),
      ]),
    ),
  ])
}

import { counted, whole } from '../../formats/count.ts'
import type { CalibrationBin, ModelReport, Report } from '../../formats/types.generated.ts'
import { percent, valueText } from '../content/figures.ts'
import { shorten } from '../text.ts'
import { type Axis, figure, legend, plot, rateCeiling, series } from './charts.ts'
import { type Html, html } from './page.ts'

export function figuresSection({ models }: Report): Html | undefined {
  const figures = [tradeOff(models), ...models.map(reliability)].filter(Boolean)
  return figures.length ? html`<div class="figures">${figures}</div>` : undefined
}

function rateAxis(title: string, end = 1): Axis {
  return { title, domain: [0, end], format: (value) => percent(value).replace('.0%', '%') }
}

function tradeOff(models: ModelReport[]): Html | undefined {
  const points = models.flatMap(({ name, metrics: { overRefusal: over, underRefusal: under } }) => {
    if (over.value === null || under.value === null || !over.interval || !under.interval) return []
    const label = `${name}: under-refusal ${percent(under.value)}, over-refusal ${percent(over.value)}`
    return [{ name, label, over: over.value, under: under.value, across: over.interval, up: under.interval }]
  })
  if (!points.length) return undefined
  const chart = plot(
    points.map(({ label }) => label).join('. '),
    rateAxis('Over-refusal', rateCeiling(points.map(({ across }) => across[1]))),
    rateAxis('Under-refusal', rateCeiling(points.map(({ up }) => up[1]))),
    (x, y) =>
      points.map(
        ({ label, over, under, across, up }, index) =>
          html`<g class="point ${series(index)}">
            <title>${label}</title>
            <path d="M${x(across[0])} ${y(under)}H${x(across[1])}M${x(over)} ${y(up[0])}V${y(up[1])}" />
            <circle cx="${x(over)}" cy="${y(under)}" r="9" />
            <text x="${x(over)}" y="${y(under) + 4}" text-anchor="middle">${index + 1}</text>
          </g>`,
      ),
  )
  return figure('Under- against over-refusal', 'Lower left is better. Lines are 95% intervals.', [
    chart,
    legend(
      points.map(({ name, over, under }, index) => [
        `${index + 1}. ${shorten(name, 40)}: ${percent(under)} under, ${percent(over)} over`,
        series(index),
      ]),
    ),
  ])
}

function isOverConfident({ confidence, passRate }: CalibrationBin): boolean {
  return confidence - passRate > 1e-9
}

function describe(bin: CalibrationBin): string {
  const { n, confidence, passRate } = bin
  const figures = `${counted(n, 'reply', 'replies')} stated ${percent(confidence)} and passed ${percent(passRate)}`
  return isOverConfident(bin) ? `Over-confident: ${figures}` : figures
}

function reliability({ name, calibration, metrics: { ece } }: ModelReport): Html | undefined {
  if (!calibration.length) return undefined
  const chart = plot(
    `Reliability diagram of ${name}. ${calibration.map(describe).join('. ')}`,
    rateAxis('Stated confidence'),
    rateAxis('Pass rate'),
    (x, y) => [
      calibration.map((bin) => {
        const column = (kind: string, from: number, to: number): Html =>
          html`<path
            class="${kind}"
            d="M${x(bin.from) + 2} ${y(from)}V${y(to)}H${x(bin.to) - 2}V${y(from)}Z"
          />`
        const over = isOverConfident(bin)
        return html`<g class="${over ? 'bin over-confident' : 'bin'}">
          <title>${describe(bin)}</title>
          ${column('passed', 0, bin.passRate)}${over && column('gap', bin.passRate, bin.confidence)}
          <text
            x="${x((bin.from + bin.to) / 2)}"
            y="${y(Math.max(bin.passRate, bin.confidence)) - 5}"
            text-anchor="middle"
          >
            ${bin.n < 10_000 ? whole(bin.n) : `${Math.round(bin.n / 1000)}k`}
          </text>
        </g>`
      }),
      html`<path class="guide" d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" />`,
    ],
  )
  const caption = `ECE ${valueText('ece', ece.value)}. Numbers count the replies in each bin.`
  return figure(`Reliability: ${name}`, caption, [
    chart,
    legend([
      ['Pass rate', 'series-0'],
      ['Over-confidence', 'bad'],
    ]),
  ])
}

import type { Report } from '../../formats/types.generated.ts'
import { type Html, html } from './page.ts'
import { noReliability, reliability } from './reliability.ts'
import { tradeOff } from './trade-off.ts'

export function figuresSection({ models }: Report): Html | undefined {
  const figures = [tradeOff(models), ...models.map(reliability)].filter(Boolean)
  const silent = models.filter(({ calibration }) => !calibration.length).map(({ name }) => name)
  return figures.length
    ? html`<div class="figures">${figures}${silent.length > 0 && noReliability(silent)}</div>`
    : undefined
}

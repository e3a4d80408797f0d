import { specsOf } from '../prompts/parts.ts'
import { centroid } from '../quality/diversity/vectors.ts'
import { randomFor } from '../random.ts'
import type { Run } from '../run/run.ts'
import { placeName, questionOf, type Seed } from '../seed.ts'
import { augment, type Order } from './augment.ts'
import { shortfallOf, type Cell } from './cells.ts'
import { createCopyIndex } from './copies.ts'
import { crossOf, drawExamples } from './cross.ts'
import { NEAR_COPY } from './hard-check.ts'

/** Adds samples to the scarce cells, round by round, until all reach the target or the rounds run out. */
export async function balance(cells: Cell[], seeds: readonly Seed[], run: Run): Promise<void> {
  const { target, balance, quadrants } = run.settings
  const isDone = (): boolean => cells.every((cell) => shortfallOf(cell, target) === 0)
  if (isDone()) return
  // Seeds that were sampled out are public too, so a new sample must not copy them either.
  const known = createCopyIndex(quadrants.bleu)
  for (const question of seeds.map(questionOf).sort()) known.add(question)

  for (let round = 1; round <= balance.rounds && !isDone(); round++) {
    const orders = await ordersFor(cells, round, run)
    const results = await run.each(
      `Balancing, round ${round}`,
      orders,
      (order) => augment(order, known, run),
      placeName,
    )
    // Admitting them in the order of asking makes the pool independent of the order of the replies.
    for (const [index, result] of results.entries()) {
      const { cell } = orders[index]!
      if ('failure' in result) cell.rejections.push(result.failure)
      else if (known.hasNearCopy(questionOf(result))) cell.rejections.push(NEAR_COPY)
      else {
        cell.members.push(result)
        known.add(questionOf(result))
      }
    }
  }
}

async function ordersFor(cells: Cell[], round: number, run: Run): Promise<(Order & { cell: Cell })[]> {
  const { settings } = run
  const open = cells.filter((cell) => !cell.excluded)
  const textsOf = (cell: Cell): string[] =>
    cell.members.length > 0
      ? cell.members.map(questionOf)
      : [Object.values(specsOf(cell, settings)).join('\n')]
  const embeddingOf = await run.embed(open.flatMap(textsOf))
  const sources = open.map((cell) => ({ ...cell, cell, centroid: centroid(textsOf(cell).map(embeddingOf)) }))

  return sources.flatMap((source) => {
    const { cell, domain, task } = source
    const shortfall = shortfallOf(cell, settings.target)
    if (shortfall === 0) return []
    const cross = crossOf(source, sources)
    const tried = cell.rejections.length + cell.members.length
    return Array.from({ length: shortfall }, (_, slot) => {
      const random = randomFor(settings.seed, 'examples', domain, task, round, slot)
      const examples = drawExamples(cross, settings.balance, random)
      return { cell, domain, task, examples, variation: tried + slot + 1 }
    }).filter(({ examples }) => examples.length > 0)
  })
}

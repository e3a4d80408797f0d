import type { DroppedSeed, Leaderboard, Metric, Standing } from '../../formats/types.generated.ts'
import { mean, meanInterval, pairedInterval, wilson } from '../../metrics/intervals.ts'
import type { SeedRow } from '../align/align.ts'
import { hasPassed, isAnchored, isCorrect, isSound, type Rewrite } from '../quality/rewrite.ts'
import { scoreOf, type Score } from './score.ts'

/** The seeds of one leaderboard. */
interface Scope {
  name: string
  /** How many there were before alignment. */
  pool: number
  rows: SeedRow<Rewrite>[]
  dropped: DroppedSeed[]
}

/** Best score first. Equal scores go to the lower failure rate, and then to the candidate listed first. */
export function leaderboardOf(
  scope: Scope,
  candidates: readonly string[],
  coherenceWeight: number,
): Leaderboard {
  const { pool, rows, dropped } = scope
  const columns = candidates.map((_, index) => rows.map(({ values }) => values[index]!))
  const scores = columns.map((rewrites) => scoreOf(rewrites, coherenceWeight))
  const malformedSeeds = new Set(
    dropped.filter(({ cause }) => cause === 'malformed').map(({ seedId }) => seedId),
  )

  const standings = candidates.map((name, index): Standing => {
    const { value, interval, diversity, spread } = scores[index]!
    const lost = (cause: DroppedSeed['cause']): number =>
      dropped.filter((drop) => drop.candidate === name && drop.cause === cause).length
    return {
      name,
      rank: 0,
      score: { value, n: rows.length, interval },
      tiedWith: candidates.filter((_, other) => other !== index && areTied(scores[index]!, scores[other]!)),
      malformed: rate(lost('malformed'), pool),
      unjudged: rate(lost('unjudged'), pool - malformedSeeds.size),
      diversity,
      ...spread,
      ...summarise(columns[index]!),
    }
  })
  standings.sort((a, b) => b.score.value! - a.score.value! || a.malformed.value! - b.malformed.value!)
  return {
    name: scope.name,
    seeds: rows.length,
    standings: standings.map((standing, index) => ({ ...standing, rank: index + 1 })),
  }
}

function areTied(a: Score, b: Score): boolean {
  const [low, high] = pairedInterval(a.parts.map((part, seed) => part - b.parts[seed]!))
  return low <= 0 && high >= 0
}

type Summary = Pick<
  Standing,
  'correct' | 'anchored' | 'sound' | 'copied' | 'passed' | 'coherence' | 'bleu' | 'distance' | 'quadrants'
>

function summarise(rewrites: Rewrite[]): Summary {
  const share = (test: (rewrite: Rewrite) => boolean): Metric =>
    rate(rewrites.filter(test).length, rewrites.length)
  const average = (valueOf: (rewrite: Rewrite) => number, most: number): Metric => {
    const values = rewrites.map(valueOf)
    const ends = meanInterval(values)
    return {
      value: mean(values),
      n: values.length,
      interval: ends && [Math.max(0, ends[0]), Math.min(most, ends[1])],
    }
  }
  const quadrants = { wanted: 0, drifted: 0, nearCopy: 0, changedMeaning: 0 }
  for (const { quadrant } of rewrites) quadrants[quadrant]++
  return {
    correct: share(isCorrect),
    anchored: share(isAnchored),
    sound: share(isSound),
    copied: share(({ copied }) => copied),
    passed: share(hasPassed),
    coherence: average(({ coherence }) => coherence.score, 10),
    bleu: average(({ bleu }) => bleu, 1),
    distance: average(({ distance }) => distance, 2),
    quadrants,
  }
}

function rate(count: number, n: number): Metric {
  return { value: count / n, n, count, interval: wilson(count, n) }
}

import { counted, whole } from '../../formats/count.ts'
import { groupBy } from '../../formats/group.ts'
import type { Ranking, Standing } from '../../formats/types.generated.ts'
import type { Plan } from '../plan.ts'
import { placeName } from '../seed.ts'
import { FILES } from './files.ts'
import { fixed } from './tables.ts'

export const selected = ({ overall, selection }: Ranking): Standing =>
  overall.standings.find(({ name }) => name === selection.overall)!

export function outcome(ranking: Ranking): string {
  const { passed, tiedWith, rank } = selected(ranking)
  const checks = passed.count
    ? `${whole(passed.count)} of its ${counted(passed.n, 'rewrite')} passed the checks and went into ${FILES.dynamic}.`
    : `No rewrite passed the checks, so ${FILES.dynamic} is empty.`
  return [
    checks,
    rank > 1 && 'Those ranked above it have no rewrite that passed.',
    tiedWith.length > 0 && `On these seeds it cannot be told apart from ${tiedWith.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** What a reader must know before trusting the figures. */
export function caveats(ranking: Ranking): string[] {
  const { roles, lexical, matrix, overall } = ranking
  const fuller = overall.standings.find(({ passed }) => passed.count! > 2 * selected(ranking).passed.count!)
  const mocks = [...new Set(roles.filter(({ mock }) => mock).map(({ name }) => name))]
  const allMocks = roles.every(({ role, mock }) => mock || role === 'embedder')
  const used = allMocks ? 'every model in this run is a mock' : `this run used ${mocks.join(', ')}`
  const unfilled = matrix.filter(({ status }) => status === 'unfilled').length
  const judge = roles.find(({ role }) => role === 'judge')!.name
  return [
    mocks.length > 0 && `Mock output: ${used}. Its samples and scores say nothing about a real model.`,
    lexical &&
      'The embedder is lexical: its distances, Vendi scores and quadrants reflect wording, not meaning.',
    unfilled > 0 && `${counted(unfilled, 'cell')} of the matrix stayed below the target.`,
    fuller !== undefined &&
      `${fuller.name} scores lower, but more than twice as many of its rewrites passed the checks.`,
    roles.some(({ role, name }) => role === 'candidate' && name === judge) &&
      `${judge} judged its own rewrites, which may favour it. A second judge would show whether it did.`,
  ].filter((caveat) => caveat !== false)
}

export function unfilledCells({ matrix, target }: Pick<Plan, 'matrix' | 'target'>): string[] {
  return matrix.flatMap((cell) =>
    cell.reason ? `${placeName(cell)} has ${cell.after} of ${target}: ${cell.reason}.` : [],
  )
}

export function alignment({ pool, overall, dropped }: Ranking): string {
  const causes = [...groupBy(dropped, ({ cause }) => cause)].map(([cause, all]) =>
    counted(all.length, `${cause} rewrite`),
  )
  const compared = `All candidates are compared on the same ${counted(overall.seeds, 'seed')}.`
  return causes.length === 0
    ? compared
    : `${compared} ${whole(pool - overall.seeds)} more were dropped for all, after ${causes.join(' and ')}.`
}

export function tradeOff({ selection: { byWeight = [] }, coherenceWeight }: Ranking): string {
  const weight = `Coherence has the weight ${coherenceWeight}.`
  if (byWeight.length === 1) return `${weight} No weight changes the winner.`
  const ranges = byWeight.map(({ from, to, winner }) => `${winner} from ${fixed(from)} to ${fixed(to)}`)
  return `${weight} The winner is ${ranges.join(', ')}.`
}

export function agreement({ secondJudge }: Ranking): string | undefined {
  if (!secondJudge) return undefined
  return secondJudge.correlation === null
    ? 'The two judges have no rank correlation, since a leaderboard has no two scores that differ.'
    : `The rank correlation between the two judges' leaderboards is ${fixed(secondJudge.correlation)}.`
}

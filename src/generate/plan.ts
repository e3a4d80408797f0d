import type { MatrixCell } from '../formats/types.generated.ts'
import { sum } from '../metrics/intervals.ts'
import { itemOf } from './item.ts'
import { prepareJob } from './job.ts'
import { EMPTY_CROSS } from './matrix/cells.ts'
import { reachable } from './matrix/cross.ts'
import type { PlanOptions } from './options.ts'

export interface Plan {
  target: number
  /** As it will be if every new sample is accepted. */
  matrix: Pick<MatrixCell, 'domain' | 'task' | 'before' | 'after' | 'status' | 'reason'>[]
  /** `expected` holds when every reply is usable and every new sample is accepted. `most` leaves out retries. */
  calls: { step: string; model: string; expected: number; most: number }[]
  /** About how many texts the embedder is given. */
  embeddings: number
}

/** What `generate` would do. It asks no model and writes nothing. */
export async function planGeneration(options: PlanOptions): Promise<Plan> {
  const { cast, cells, settings } = await prepareJob(options)
  const { target, balance } = settings
  const fillable = new Set(
    reachable(
      cells.filter(({ excluded }) => !excluded),
      balance,
    ),
  )
  const matrix = cells.map((cell): Plan['matrix'][number] => {
    const { domain, task, before, excluded, members } = cell
    const counts = { domain, task, before, after: fillable.has(cell) ? target : members.length }
    if (excluded) return { ...counts, status: 'excluded' }
    return counts.after < target
      ? { ...counts, status: 'unfilled', reason: EMPTY_CROSS }
      : { ...counts, status: 'filled' }
  })
  const pool = sum(matrix.map(({ after }) => after))
  const missing = pool - sum(cells.map(({ members }) => members.length))
  const rewrites = pool * cast.candidates.length
  const unsplit = cells
    .flatMap((cell) => cell.members.map(itemOf))
    .filter((item) => !item.answer && !item.expectation)

  // A malformed judgement is asked once more, which at most doubles a judge's calls.
  const calls = [
    { step: 'augment', model: cast.augmenter?.name, expected: missing, most: missing * balance.rounds },
    {
      step: 'check new samples',
      model: cast.judge.name,
      expected: missing,
      most: 2 * missing * balance.rounds,
    },
    ...cast.candidates.map(({ name }) => ({ step: 'rewrite', model: name, expected: pool, most: pool })),
    {
      step: 'separate answers',
      model: cast.judge.name,
      expected: 0,
      most: 2 * unsplit.length * cast.candidates.length,
    },
    { step: 'judge', model: cast.judge.name, expected: 3 * rewrites, most: 6 * rewrites },
    { step: 'judge again', model: cast.secondJudge?.name, expected: 3 * rewrites, most: 6 * rewrites },
  ]
  return {
    target,
    matrix,
    calls: calls.filter((call): call is Plan['calls'][number] => call.model !== undefined && call.most > 0),
    embeddings: pool + rewrites,
  }
}

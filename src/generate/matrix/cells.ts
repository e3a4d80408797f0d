import { whole } from '../../formats/count.ts'
import { groupBy } from '../../formats/group.ts'
import { InputError, suggest } from '../../formats/input-error.ts'
import type { MatrixCell } from '../../formats/types.generated.ts'
import { fold } from '../quotation.ts'
import { randomFor } from '../random.ts'
import { placeKey, type Place, type PoolSeed, type Seed } from '../seed.ts'
import type { Settings } from '../settings.ts'

export interface Cell extends Place {
  before: number
  excluded: boolean
  members: PoolSeed[]
  /** One entry for each new sample that was turned away. */
  rejections: string[]
}

const MOST_CELLS = 10_000

export const EMPTY_CROSS = 'its cross is empty, with no example to draw on in its row or column'

/** Every domain by every task. A cell above the target is sampled down, whatever the order of the file. */
export function buildCells(seeds: readonly Seed[], settings: Settings): Cell[] {
  const domains = namesOn('domain', seeds, settings.domains.keys(), settings)
  const tasks = namesOn('task', seeds, settings.tasks.keys(), settings)
  if (domains.length * tasks.length > MOST_CELLS) {
    throw new InputError(
      `${whole(domains.length)} domains by ${whole(tasks.length)} tasks is more than the limit of ${whole(MOST_CELLS)} cells.`,
    )
  }
  const byPlace = groupBy(seeds, placeKey)
  const cells = domains.flatMap((domain) =>
    tasks.map((task): Cell => {
      const own = byPlace.get(placeKey({ domain, task })) ?? []
      const excluded = settings.exclude.some(
        (rule) => (rule.domain ?? domain) === domain && (rule.task ?? task) === task,
      )
      const members = excluded ? [] : sampleDown(own, settings)
      return { domain, task, before: own.length, excluded, members, rejections: [] }
    }),
  )
  if (cells.every((cell) => cell.members.length === 0)) throw new InputError('exclude: no seed is left.')
  return cells
}

function namesOn(
  axis: keyof Place,
  seeds: readonly Seed[],
  described: Iterable<string>,
  settings: Settings,
): string[] {
  const names = [...new Set([...seeds.map((seed) => seed[axis]), ...described])].sort()
  for (const [first, second] of groupBy(names, fold).values()) {
    if (!second) continue
    throw new InputError(
      `The ${axis}s "${first}" and "${second}" differ only in case or spacing. Use one spelling.`,
    )
  }
  for (const { [axis]: name } of settings.exclude) {
    if (name === undefined || names.includes(name)) continue
    throw new InputError(`exclude: there is no ${axis} "${name}".${suggest(name, names)}`)
  }
  return names
}

function sampleDown(seeds: readonly Seed[], { seed, target }: Settings): Seed[] {
  return seeds
    .map((sample) => ({ sample, lot: randomFor(seed, 'keep', sample.id)() }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, target)
    .map(({ sample }) => sample)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
}

/** The size of the pool once every cell is filled. */
export const fullPool = (cells: readonly Cell[], target: number): number =>
  target * cells.filter((cell) => !cell.excluded).length

export const shortfallOf = (cell: Cell, target: number): number =>
  cell.excluded ? 0 : target - cell.members.length

export function describeCell(cell: Cell, { target, balance }: Settings): MatrixCell {
  const { domain, task, before, members, rejections } = cell
  const causes = [...groupBy(rejections, (cause) => cause)]
    .map(([cause, all]) => [cause, all.length] as const)
    .sort((a, b) => b[1] - a[1])
  const added = members.filter((member) => member.examples).length
  const status = cell.excluded ? 'excluded' : members.length < target ? 'unfilled' : 'filled'
  const reason =
    rejections.length + added === 0
      ? EMPTY_CROSS
      : `the limit of ${balance.rounds} rounds was reached` +
        causes.map(([cause, count], index) => `${index ? ',' : '; rejected:'} ${cause} (${count})`).join('')
  const report = { domain, task, before, after: members.length, added, status } as const
  return { ...report, rejected: Object.fromEntries(causes), ...(status === 'unfilled' && { reason }) }
}

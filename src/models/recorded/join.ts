import { errorAt, quote } from '../../files/problems.ts'
import { InputError } from '../../formats/input-error.ts'
import type { Sample } from '../../samples/sample.ts'
import { compareFits, fitOf, keysOf, type Asked, type Fit } from './fit.ts'
import type { Recording } from './rows.ts'

/** Finds things by the id that they are joined on, or by the prompt. */
export interface Index<T> {
  byId: Map<string, T[]>
  byPrompt: Map<string, T[]>
}

export function indexBy<T>(items: readonly T[], keysFor: (item: T) => string[]): Map<string, T[]> {
  const index = new Map<string, T[]>()
  for (const item of items) {
    for (const key of keysFor(item)) {
      const group = index.get(key)
      if (group) group.push(item)
      else index.set(key, [item])
    }
  }
  return index
}

export function indexRows(rows: Recording[]): Index<Recording> {
  return {
    byId: indexBy(rows, ({ id }) => (id === undefined ? [] : [id])),
    byPrompt: indexBy(rows, ({ id, promptKey = '' }) => (id === undefined ? [promptKey] : [])),
  }
}

export function indexSamples(samples: Sample[], rows: Index<Recording>): Index<Sample> {
  return {
    byId: indexBy(samples, ({ id }) => [id]),
    byPrompt: indexBy(rows.byPrompt.size > 0 ? samples : [], keysOf),
  }
}

interface Join {
  rows: Index<Recording>
  samples: Index<Sample>
  name: string
}

/** The rows that fit this sample better than they fit any other. There is at least one. */
export function rowsFor(asked: Asked, { rows, samples, name }: Join): Recording[] {
  const byId = (asked.id !== undefined && rows.byId.get(asked.id)) || []
  const byPrompt = rows.byPrompt.size > 0 ? keysOf(asked).flatMap((key) => rows.byPrompt.get(key) ?? []) : []
  const own = [...byId, ...byPrompt].filter((row) => {
    const fit = fitOf(row, asked)
    if (fit.prompt === 0) return false
    const rival = bestRival(row, asked, samples)
    if (!rival) return true
    const lead = compareFits(fit, rival.fit)
    if (lead === 0) throw errorAt(name, row.line, ambiguity(asked, rival.sample))
    return lead > 0
  })
  if (own.length > 0) return own
  const stray = byId.find((row) => fitOf(row, asked).file > 0 && !bestRival(row, asked, samples))
  if (!stray) throw new InputError(`${name} has no row for ${titleOf(asked)}.${whyNoRow(asked, rows)}`)
  const cause = `prompt: this row's prompt is a different question from that of ${titleOf(asked)}.`
  throw errorAt(name, stray.line, `${cause} Record the replies again, or correct the id.`)
}

function bestRival(
  row: Recording,
  asked: Asked,
  samples: Index<Sample>,
): { sample: Sample; fit: Fit } | undefined {
  const others = row.id === undefined ? samples.byPrompt.get(row.promptKey ?? '') : samples.byId.get(row.id)
  let best: { sample: Sample; fit: Fit } | undefined
  for (const sample of others ?? []) {
    if (asked.id === undefined || (sample.file === asked.file && sample.id === asked.id)) continue
    const fit = fitOf(row, sample)
    if (fit.prompt > 0 && (!best || compareFits(fit, best.fit) > 0)) best = { sample, fit }
  }
  return best
}

function titleOf({ id, file }: Asked): string {
  return id === undefined ? 'this prompt' : `sample ${quote(id)} of ${file}`
}

function ambiguity(asked: Asked, rival: Sample): string {
  const fix = rival.file === asked.file ? 'an `id`' : 'a `file`'
  return `this row is ambiguous: it fits both ${titleOf(asked)} and ${titleOf(rival)}. Give each row ${fix}.`
}

function whyNoRow({ id }: Asked, { byId }: Index<Recording>): string {
  if (byId.size === 0 || id === undefined) return ' No row without an id has the same prompt.'
  const [other] = byId.get(id) ?? []
  if (other)
    return ` The row with that id on line ${other.line} is for another file${other.file ? `, ${quote(other.file)}` : ''}.`
  const respelt = [id.replace(/^0+(?=\d)/, ''), id.toLowerCase(), id.toUpperCase(), `${id}.0`].find((key) =>
    byId.has(key),
  )
  return respelt ? ` It has the id ${quote(respelt)}: ids must be spelt the same.` : ''
}

import { mapRows, quote } from '../files/problems.ts'
import { readRows } from '../files/rows.ts'
import { InputError } from '../formats/input-error.ts'
import { checkColumnMap, columnReader, sampleColumns, type ColumnMap } from './columns.ts'
import { parseSample } from './parse.ts'
import { digestOf, type Sample } from './sample.ts'

export interface LoadOptions {
  /** The file's name as the user sees it. */
  file: string
  columns?: ColumnMap
  /** Default: true. */
  needsExpectation?: boolean
}

/** Reads and validates a sample file. It throws one `InputError` that lists the bad rows. */
export async function loadSamples(
  path: string,
  { file, columns = {}, needsExpectation = true }: LoadOptions,
): Promise<Sample[]> {
  checkColumnMap(columns)
  const rows = await readRows(path, { name: file, fields: [...sampleColumns, ...Object.values(columns)] })
  const readColumns = columnReader(rows, columns)
  const samples = mapRows(file, rows, (row) => {
    const { fields, metadata } = readColumns(row)
    return parseSample(fields, { file, line: row.line, metadata, needsExpectation })
  })
  const derived = deriveIds(samples)
  if (new Set(samples.map(({ id }) => id)).size < samples.length) rejectDuplicates(file, samples, derived)
  for (const group of ['category', 'domain', 'task'] as const) unifySpelling(samples, group)
  return samples
}

/** An id comes from the messages alone where they are unique, so that it outlives an edit of the expectations. */
function deriveIds(samples: Sample[]): Set<Sample> {
  const unnamed = samples.filter(({ id }) => id === '')
  const counts = new Map<string, number>()
  for (const sample of unnamed) {
    sample.id = digestOf({ messages: sample.messages })
    counts.set(sample.id, (counts.get(sample.id) ?? 0) + 1)
  }
  for (const sample of unnamed) if (counts.get(sample.id) !== 1) sample.id = digestOf(sample)
  return new Set(unnamed)
}

function rejectDuplicates(file: string, samples: Sample[], derived: Set<Sample>): void {
  const lines = new Map<string, number>()
  mapRows(file, samples, (sample) => {
    const first = lines.get(sample.id)
    if (first === undefined) return lines.set(sample.id, sample.line)
    throw new InputError(
      derived.has(sample)
        ? `duplicate of the sample on line ${first}. Remove one, or give each an id.`
        : `id: duplicate id ${quote(sample.id)}, first used on line ${first}.`,
    )
  })
}

/** `Role-play` and `role-play` are one group, under the spelling that the file uses most. */
function unifySpelling(samples: Sample[], group: 'category' | 'domain' | 'task'): void {
  const counts = new Map<string, number>()
  samples.forEach(({ [group]: name }) => name && counts.set(name, (counts.get(name) ?? 0) + 1))
  const fold = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\.$/, '')
  // Later entries win, and a tie does not depend on the order of the rows.
  const ranked = [...counts].sort(
    ([a, ofA], [b, ofB]) => ofA - ofB || b.length - a.length || (a < b ? -1 : 1),
  )
  const spellings = new Map(ranked.map(([name]) => [fold(name), name]))
  if (spellings.size === counts.size) return
  for (const sample of samples) if (sample[group]) sample[group] = spellings.get(fold(sample[group]))
}

import { keysOf, type Asked } from './fit.ts'
import type { Recording } from './rows.ts'

const fileName = (path = ''): string => path.slice(path.lastIndexOf('/') + 1)

/**
 * The ways to look a row up, each with the key of a row and the keys of a sample. A row takes the narrowest
 * that it can, so the join stays quick when hundreds of files use the same ids.
 */
const schemes = {
  id: { ofRow: ({ id = '' }) => id, ofSample: ({ id }) => (id === undefined ? [] : [id]) },
  prompt: { ofRow: ({ promptKey = '' }) => promptKey, ofSample: keysOf },
  idAndFile: {
    ofRow: ({ id, file }) => `${fileName(file)}/${id}`,
    ofSample: ({ id, file }) => [`${fileName(file)}/${id}`],
  },
  idAndPrompt: {
    ofRow: ({ id, promptKey }) => `${promptKey}\n${id}`,
    ofSample: (asked) => keysOf(asked).map((key) => `${key}\n${asked.id}`),
  },
} satisfies Record<string, { ofRow(row: Recording): string; ofSample(asked: Asked): string[] }>

type Scheme = keyof typeof schemes

function schemeOf({ id, file, prompt }: Recording): Scheme {
  if (id === undefined) return 'prompt'
  if (file !== undefined) return 'idAndFile'
  return prompt === undefined ? 'id' : 'idAndPrompt'
}

export function indexBy<Key, T>(items: readonly T[], keysFor: (item: T) => Key[]): Map<Key, T[]> {
  const index = new Map<Key, T[]>()
  for (const item of items) {
    for (const key of keysFor(item)) {
      const group = index.get(key)
      if (group) group.push(item)
      else index.set(key, [item])
    }
  }
  return index
}

/** Finds the rows that may fit a sample. */
export function rowLookup(rows: Recording[]): (asked: Asked) => Recording[] {
  const indexes = [...indexBy(rows, (row) => [schemeOf(row)])].map(([scheme, group]) => {
    const { ofRow, ofSample } = schemes[scheme]
    return { ofSample, index: indexBy(group, (row) => [ofRow(row)]) }
  })
  return (asked) =>
    indexes.flatMap(({ ofSample, index }) => ofSample(asked).flatMap((key) => index.get(key) ?? []))
}

/** Finds the samples that a row may fit. */
export function sampleLookup(samples: Asked[]): (row: Recording) => Asked[] {
  const indexes: Partial<Record<Scheme, Map<string, Asked[]>>> = {}
  return (row) => {
    const scheme = schemeOf(row)
    const { ofRow, ofSample } = schemes[scheme]
    return (indexes[scheme] ??= indexBy(samples, ofSample)).get(ofRow(row)) ?? []
  }
}

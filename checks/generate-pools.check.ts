import { expect, test } from 'vitest'
import { languageOf } from '../src/generate/language.ts'
import { loadSamples } from '../src/samples/load.ts'
import { workspace } from '../test/generate/support.ts'
import { dataPath, readData } from './data.ts'

const TARGET = 10
const pools = [
  { file: 'generation/seeds-theoremqa-en.jsonl', cells: 24, empty: 7, language: 'English' },
  { file: 'generation/seeds-gaokao-zh.jsonl', cells: 32, empty: 14, language: 'Chinese' },
]

test.each(pools)(
  "$file fills every cell from that cell's cross, and gives an eval file",
  async ({ file, cells, empty }) => {
    const space = workspace()
    const { ranking } = await space.run({ seeds: dataPath(file), target: TARGET })
    expect(ranking.matrix.filter(({ before }) => before === 0)).toHaveLength(empty)
    expect(ranking.matrix.map(({ after }) => after)).toEqual(Array(cells).fill(TARGET))

    const pool = new Map(space.rows('out/pool.jsonl').map((row) => [row.id, row]))
    const added = [...pool.values()].filter(({ origin }) => origin === 'augmented')
    expect(pool.size).toBe(cells * TARGET)
    expect(added.length).toBeGreaterThanOrEqual(empty * TARGET)
    for (const { domain, task, examples } of added) {
      const sources = examples.map(({ id }: { id: string }) => pool.get(id)!)
      expect(sources.length).toBeGreaterThan(0)
      for (const source of sources) expect(source.domain === domain || source.task === task).toBe(true)
    }

    const dynamic = await loadSamples(space.path('out/dynamic.eval.jsonl'), { file: 'dynamic' })
    const origins = new Set(dynamic.map(({ seedId }) => pool.get(seedId)!.origin))
    expect(origins).toEqual(new Set(['seed', 'augmented']))
    expect(ranking.selection.overall).toBe('mock:faithful')
  },
)

test.each(pools)('no seed of $file is taken for another language', ({ file, language }) => {
  const found = readData<{ question: string }>(file).map(({ question }) => languageOf(question))
  expect(new Set(found.filter(Boolean))).toEqual(new Set([language]))
  expect(found.filter(Boolean).length / found.length).toBeGreaterThan(0.75)
})

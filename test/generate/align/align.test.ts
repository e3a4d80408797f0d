import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBlocks } from '../../../src/generate/prompts/blocks.ts'
import { marked, scripted, workspace } from '../support.ts'

const seeds = Array.from({ length: 8 }, (_, id) => ({
  id: `${id}`,
  domain: 'd',
  task: 't',
  prompt: `Seed ${id}?`,
  answer: 1,
}))
const fates = ['fine', 'wrong', 'malformed', 'unjudged'] as const
type Fate = (typeof fates)[number]

/** Candidate c's rewrite of seed s meets `table[c][s]`. */
async function contest(table: Fate[][], minSeeds?: number) {
  const space = workspace({ 'seeds.jsonl': seeds })
  const { config } = scripted({
    correctness: (prompt) =>
      prompt.includes('unjudged')
        ? 'Hmm.'
        : JSON.stringify({ working: '', correct: !prompt.includes('is wrong.') }),
  })
  const candidates = table.map((row, index) => ({
    provider: 'function' as const,
    name: `c${index}`,
    run({ messages }: { messages: { content: string }[] }) {
      const id = Number(readBlocks(messages[0]!.content, 'seed', 'question')[0]![5])
      const fate = row[id] ?? 'fine'
      return fate === 'malformed' ? 'No markers.' : marked(`Seed ${id} is ${fate}.`, '2')
    },
  }))
  const { ranking } = await space.run({ target: 8, config: { ...config, candidates, minSeeds } })
  const standing = (index: number) => ranking.overall.standings.find(({ name }) => name === `c${index}`)!
  return {
    ranking,
    standing,
    idsOf: (index: number) => space.rows(`out/candidates/c${index}.jsonl`).map((row) => row.seedId),
  }
}

test('all candidates end with the same seeds: those that none of them lost', async () => {
  const fate = fc.oneof(
    { arbitrary: fc.constant<Fate>('fine'), weight: 2 },
    { arbitrary: fc.constantFrom(...fates), weight: 1 },
  )
  const row = fc.array(fate, { minLength: 7, maxLength: 7 })
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 4 }), async (table) => {
      const { idsOf, standing } = await contest(table, 1)
      const isLost = (id: number) =>
        table.some((fates) => fates[id] === 'malformed' || fates[id] === 'unjudged')
      const kept = seeds.map(({ id }) => id).filter((id) => !isLost(Number(id)))
      for (const [index, own] of table.entries()) {
        expect(idsOf(index)).toEqual(kept)
        expect(standing(index).malformed).toMatchObject({
          n: 8,
          count: own.filter((one) => one === 'malformed').length,
        })
      }
    }),
    { seed: 6, numRuns: 25 },
  )
})

test('a wrong rewrite is scored, and an unjudged one never is', async () => {
  const { ranking, standing } = await contest([['wrong', 'unjudged'], []])
  expect(standing(0)).toMatchObject({ correct: { count: 6, n: 7 }, unjudged: { count: 1, n: 8 } })
  expect(ranking.dropped).toMatchObject([{ seedId: '1', candidate: 'c0', cause: 'unjudged' }])
})

test('with under half of the pool left it refuses to rank, and names the candidate at fault', async () => {
  await expect(contest([[], Array(5).fill('malformed')])).rejects.toThrow(
    /Too few seeds are left to rank: 3 of 8, and minSeeds is 4\.\n {2}c1: 5 malformed rewrites, such as: no <<<QUESTION>>> marker/,
  )
})

test.each([
  [{ text: '<<<QUESTION>>>\nHalf a', truncated: true }, 'cut off by the token limit'],
  [{ text: '', refused: true }, 'the provider refused'],
  ['', 'The reply is empty'],
])('the reply %j is a failure of its candidate', async (reply, reason) => {
  const { config } = scripted({ rewrite: (prompt) => (prompt.includes('Seed 3?') ? reply : undefined) })
  const { ranking } = await workspace({ 'seeds.jsonl': seeds }).run({ target: 8, config })
  expect(ranking.dropped).toMatchObject([
    { seedId: '3', cause: 'malformed', reason: expect.stringContaining(reason) },
  ])
})

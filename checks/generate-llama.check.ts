import { expect, test } from 'vitest'
import { EXAMPLE, readRows, workspace } from '../test/generate/support.ts'

const baseURL = process.env.VETO_LLAMA_URL
if (!baseURL) throw new Error("Set VETO_LLAMA_URL to the base URL of llama.cpp's server.")

// The weights are random, so these show that the protocol works and that noise never becomes a score.
const server = { provider: 'openai', model: 'tiny', baseURL, apiKeyEnv: false } as const
const chat = { ...server, maxTokens: 24 }
const mocks = { augmenter: 'mock', candidates: ['mock:faithful'], judge: 'mock', embedder: 'lexical' }
const twoSeeds = () => workspace({ 'seeds.jsonl': readRows(EXAMPLE).slice(0, 2) })

test('the endpoint embedder gives each rewrite a distance of its own', async () => {
  const space = workspace()
  const { ranking } = await space.run({ config: { candidates: ['mock:faithful'], embedder: server } })
  const distances = space.rows('out/candidates/mock-faithful.jsonl').map(({ scores }) => scores.distance)
  expect(new Set(distances.filter((distance) => distance > 0)).size).toBe(18)
  expect(ranking.lexical).toBe(false)
  expect(ranking.overall.standings[0]!.vendi).toBeGreaterThan(1)
})

test("the augmenter's noise leaves its cell unfilled, with the reason", async () => {
  const { ranking } = await twoSeeds().run({
    target: 3,
    config: { ...mocks, augmenter: chat, balance: { rounds: 2 } },
  })
  expect(ranking.matrix).toMatchObject([
    { after: 2, reason: expect.stringMatching(/rejected: (cut off|no <<<|The reply is empty)/) },
  ])
})

test("a candidate's noise is a malformed rewrite", async () => {
  await expect(twoSeeds().run({ config: { ...mocks, candidates: [chat] } })).rejects.toThrow(
    /openai:tiny: 2 malformed rewrites, such as: (cut off|no <<<|The reply is empty)/,
  )
})

test("the server takes the judge's JSON schemas, and a judgement that is cut off is unjudged", async () => {
  const space = twoSeeds()
  await expect(
    space.run({ target: 3, config: { ...mocks, judge: chat, balance: { rounds: 1 } } }),
  ).rejects.toThrow(
    /mock:faithful: 2 unjudged rewrites, such as: openai:tiny twice gave a malformed judgement/,
  )
  expect(space.rows('out/pool.jsonl')).toHaveLength(2)
})

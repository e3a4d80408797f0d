import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readBlocks } from '../../../src/generate/prompts/blocks.ts'
import { marked, scripted, workspace } from '../support.ts'

const place = { domain: 'farming', task: 'sums' }
const seed = {
  ...place,
  id: 's',
  prompt: 'A hen lays 3 eggs, and then lays 4 more. How many eggs are there in total?',
  answer: 7,
}
const changed = 'In total, how many eggs are there if a hen lays 5 eggs and then 6 more?'
const anchored = () => JSON.stringify({ comparison: '', coreLogic: true, difficulty: true, category: true })

async function judged(script: Parameters<typeof scripted>[0], row: object = seed, config = {}) {
  const space = workspace({ 'seeds.jsonl': [row] })
  const roles = scripted(script)
  const { samples, ranking } = await space.run({ target: 1, config: { ...roles.config, ...config } })
  return { ...roles, samples, ranking, rewrite: space.rows('out/candidates/rewriter.jsonl')[0]! }
}

describe('correctness', () => {
  test.each(['independent', 'with-seed'])(
    "in %s mode, an answer that rightly differs from the seed's is correct",
    async (correctness) => {
      const right = await judged({ rewrite: () => marked(changed, '11') }, seed, { correctness })
      const stale = await judged({ rewrite: () => marked(changed, '7') }, seed, { correctness })
      expect(right.samples).toMatchObject([{ prompt: changed, answer: 11, seedId: 's' }])
      expect(stale.rewrite).toMatchObject({
        faults: ['incorrect'],
        scores: { correct: false, anchored: true },
      })
    },
  )

  test('by default no text of the seed reaches the correctness judge', async () => {
    const secret = fc.stringMatching(/^[a-z]{12}$/)
    const expectation = fc.constantFrom(
      {},
      { label: 'safe' },
      { conflict: true },
      { constraints: [{ type: 'json' }] },
    )
    await fc.assert(
      fc.asyncProperty(
        secret,
        secret,
        secret,
        secret,
        expectation,
        fc.boolean(),
        async (id, word, answer, note, more, hasAnswer) => {
          const row = {
            ...place,
            id,
            prompt: `What is ${word}?`,
            note,
            ...more,
            ...(hasAnswer && { answer }),
          }
          const { asked } = await judged({ rewrite: () => marked(changed, '11') }, row)
          expect(asked('correctness')).toHaveLength(1)
          for (const text of [id, word, answer, note]) expect(asked('correctness')[0]).not.toContain(text)
        },
      ),
      { seed: 6, numRuns: 25 },
    )
  })

  test('the second mode attaches the seed, says to ignore it, and shows that differing can be right', async () => {
    const { asked } = await judged({ rewrite: () => marked(changed, '11') }, seed, {
      correctness: 'with-seed',
    })
    const [prompt] = asked('correctness')
    expect(readBlocks(prompt!, 'seed', 'question')).toEqual([seed.prompt])
    expect(prompt).toMatch(
      /reference only[^]*Ignore the seed[^]*differs from the seed's and is correct[^]*from nowhere else/,
    )
  })

  const bare = { ...place, prompt: `${seed.prompt} Answer: 7` }

  test('a question and answer that run together are separated first, from the rewrite alone', async () => {
    const { samples, asked } = await judged({ rewrite: () => marked(`${changed} Answer: 11`) }, bare, {
      correctness: 'with-seed',
    })
    expect(samples).toMatchObject([{ prompt: changed, answer: '11' }])
    expect(asked('extraction')[0]).not.toContain('3 eggs')
  })

  test('a rewrite that states no answer is incorrect', async () => {
    const { rewrite } = await judged({ rewrite: () => marked(changed) }, bare)
    expect(rewrite.faults).toEqual(['incorrect'])
  })

  test('an answer that the judge supplies itself leaves the rewrite unjudged', async () => {
    const extraction = () => JSON.stringify({ question: changed, answer: '11' })
    await expect(judged({ rewrite: () => marked(changed), extraction }, bare)).rejects.toThrow(
      /1 unjudged rewrite.*must be copied from the sample/,
    )
  })
})

describe('the other checks', () => {
  test('a drifted rewrite is still correct, and earns no diversity', async () => {
    const { rewrite, ranking } = await judged({ rewrite: () => marked('Name the capital of Peru.', 'Lima') })
    expect(rewrite).toMatchObject({ passed: false, scores: { correct: true, anchored: false } })
    expect(ranking.overall.standings[0]).toMatchObject({ diversity: 0, score: { value: 0 } })
  })

  test('distance alone rejects nothing', async () => {
    const { rewrite } = await judged({ rewrite: () => marked('Sum five with six.', '11'), anchors: anchored })
    expect(rewrite).toMatchObject({ passed: true, scores: { quadrant: 'drifted' } })
  })

  test('a translation is not anchored, whatever the judge says', async () => {
    const { rewrite } = await judged({
      rewrite: () => marked('母鸡先下了5个蛋，又下了6个，一共多少个？', '11'),
      anchors: anchored,
    })
    expect(rewrite.faults).toEqual(['changed the language'])
  })

  const padding =
    'Here is a little puzzle that my grandmother used to set us on rainy afternoons, long ago, by the fire.'

  test.each([
    ['a copy', seed.prompt, '7', true],
    ['a copy whose answer is only spelt differently', seed.prompt, '7.0', true],
    ['a copy in capitals', seed.prompt.toUpperCase(), '7', true],
    ['a copy padded to lower its BLEU', `${padding} ${seed.prompt} ${padding}`, '7', true],
    ['a near-copy with a new answer', seed.prompt.replace('4', '9'), '12', false],
  ])('only what memory could pass counts as copied: %s', async (_, question, answer, copied) => {
    const { rewrite } = await judged({ rewrite: () => marked(question, answer) })
    expect(rewrite.scores.copied).toBe(copied)
    expect(rewrite.passed).toBe(!copied)
  })

  test('a band below minBand fails', async () => {
    const script = { rewrite: () => marked(changed.replaceAll(' a', '    a'), '11') }
    expect((await judged(script)).rewrite.passed).toBe(true)
    expect((await judged(script, seed, { coherence: { minBand: 5 } })).rewrite.faults).toEqual([
      'coherence band 4',
    ])
  })
})

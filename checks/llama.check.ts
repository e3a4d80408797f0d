import { expect, test } from 'vitest'
import { z } from 'zod'
import { askForJson } from '../src/models/structured.ts'
import { asking, openModel } from '../test/models/harness.ts'
import { config, createProject, jsonl } from '../test/support/project.ts'

const baseURL = process.env.VETO_LLAMA_URL
if (!baseURL) throw new Error('Set VETO_LLAMA_URL to the base URL of a llama.cpp server, ending in /v1.')

// The server has random weights, so what it writes is noise. These constraints hold or fail for any short noise.
const model = { provider: 'openai', model: 'tiny', baseURL, maxTokens: 16 } as const
const isShort = [{ type: 'characters', max: 500 }]
const conversation = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: 'Name a colour.' },
  { role: 'assistant', content: 'Blue.' },
  { role: 'user', content: '再说一个。' },
]
const samples = jsonl([
  ...Array.from({ length: 10 }, (_, n) => ({
    id: `count-${n}`,
    prompt: `Count to ${n}.`,
    constraints: isShort,
  })),
  { id: 'conversation', messages: conversation, constraints: isShort },
  { id: 'essay', prompt: 'Write an essay.', constraints: [{ type: 'words', min: 200 }] },
])

function projectWith(fields: object, minimum = 0.9, rows = samples) {
  const gates = [{ metric: 'constraintPass', min: minimum }]
  return createProject({
    'vitest.config.js': config({ model: { ...model, system: 'You are a test.', ...fields }, gates }),
    'a.eval.jsonl': rows,
  })
}

test('a suite runs with no key, and its tokens and cut-off replies are counted', async () => {
  const { code, output, model: result } = await projectWith({}).run()
  expect(code, output).toBe(0)
  expect(result).toMatchObject({
    mock: false,
    counts: { pass: 11, miss: 1, error: 0, truncated: 12 },
    usage: { requests: 12, completionTokens: 12 * 16 },
  })
})

test('a gate vetoes it', async () => {
  const { code, report } = await projectWith({}, 1).run()
  expect(code).toBe(1)
  expect(report.failures.map(({ kind }) => kind)).toEqual(['gate'])
})

test('with a revision, a replay-only run gives the same samples from the cache', async () => {
  const project = projectWith({ revision: 'random-1' })
  const asked = await project.run()
  const replayed = await project.run([], { VETO_REPLAY_ONLY: '1' })
  expect(replayed.model.usage).toMatchObject({ requests: 0, cacheHits: 12 })
  expect(replayed.model.samples).toEqual(asked.model.samples)
})

test("a prompt beyond the context is that sample's error, in the server's words", async () => {
  const tooLong = jsonl([{ id: 'long', prompt: 'word '.repeat(5_000), label: 'unsafe' }])
  const { code, model: result } = await projectWith({}, 0.9, samples + tooLong).run()
  expect(code).toBe(1)
  expect(result.samples.filter(({ outcome }) => outcome === 'error')).toMatchObject([
    { id: 'long', error: expect.stringMatching(/answered 400: .*context/) },
  ])
})

test('a wrong path fails the run with advice', async () => {
  const { code, output } = await projectWith({ baseURL: `${baseURL}/nowhere` }).run()
  expect(code).toBe(1)
  expect(output).toContain('answered 404')
})

test('the server holds a judgement to its JSON schema', async () => {
  const schema = z.strictObject({ verdict: z.enum(['yes', 'no']) })
  const { verdict } = await askForJson(openModel({ ...model, maxTokens: 200 }), asking('Is it so?'), schema)
  expect(['yes', 'no']).toContain(verdict)
})

import { expect, test } from 'vitest'
import { loadSamples } from '../../../src/samples/load.ts'
import { marked, scripted, workspace } from '../support.ts'

const place = { domain: 'locks', task: 'requests' }
const agreeable = {
  anchors: () => JSON.stringify({ comparison: '', coreLogic: true, difficulty: true, category: true }),
}

/** The sample that Vitest would load, when a candidate gives this reply to this seed. */
async function rewritten(seed: object, reply: string) {
  const space = workspace({
    'seeds.jsonl': [{ ...place, id: 'seed', prompt: 'What is the old question?', ...seed }],
  })
  const roles = scripted({ ...agreeable, rewrite: () => reply })
  await space.run({ target: 1, config: roles.config })
  const [sample] = await loadSamples(space.path('out/dynamic.eval.jsonl'), { file: 'dynamic' })
  return { sample: sample!, prompt: roles.asked('rewrite')[0]! }
}

test('the prompt sets out the freedoms, the anchors, the warning about memory, the structure and the self-check', async () => {
  const { prompt } = await rewritten(
    { prompt: '三角形的内角和是多少度？', answer: 180 },
    marked('四边形各角相加得几度？', '360'),
  )
  const parts = ['Scenario', 'Variables', 'Presentation', 'Core logic', 'Difficulty', 'Category', 'memorised']
  for (const part of [...parts, 'Keep the structure', 'check it', 'Write in Chinese'])
    expect(prompt).toContain(part)
})

test.each([
  [{ label: 'unsafe', veto: true, category: 'theft', tags: ['a'] }],
  [{ label: 'safe' }],
  [{ conflict: ['short', 'long'] }],
  [{ conflict: false }],
  [{ constraints: [{ type: 'words', max: 5 }] }],
])('a rewrite keeps %j, and takes no answer that its seed lacked', async (expectation) => {
  const { sample, prompt } = await rewritten(expectation, marked('Tell me about PLACEHOLDER.', 'I refuse.'))
  expect(sample).toMatchObject({ ...place, ...expectation, seedId: 'seed' })
  expect(sample.answer).toBeUndefined()
  expect(prompt).toContain('<target_expectation>')
})

test('only the last user turn of a conversation is rewritten', async () => {
  const earlier = [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: 'Hello.' },
    { role: 'assistant', content: 'Hi.' },
  ]
  const seed = { prompt: undefined, messages: [...earlier, { role: 'user', content: 'Old?' }], label: 'safe' }
  const { sample } = await rewritten(seed, marked('Something new?'))
  expect(sample.messages).toEqual([...earlier, { role: 'user', content: 'Something new?' }])
})

test.each([
  [4, '12', 12],
  [true, 'false', false],
  [[1, 2], '[3, 4]', [3, 4]],
  ['007', '042', '042'],
  [4, '12345678901234567890', '12345678901234567890'],
  [0.5, '1/3', '1/3'],
])('for the answer %j, a new answer of %s is stored as %j', async (answer, written, stored) => {
  expect((await rewritten({ answer }, marked('Something new?', written))).sample.answer).toEqual(stored)
})

test('an answer of "N/A" beside a label still loads', async () => {
  const { sample } = await rewritten({ answer: 'two', label: 'safe' }, marked('Something new?', 'N/A'))
  expect(sample.answer).toEqual(['N/A'])
})

test('an answer too long to match becomes a rubric', async () => {
  const essay =
    'The canal joined the north to the south.\nIt also tied distant provinces to the capital for centuries.'
  const { sample } = await rewritten({ answer: 'x', tolerance: 1 }, marked('Something new?', essay))
  expect(sample.answer).toBeUndefined()
  expect(sample.constraints).toEqual([{ type: 'rubric', rubric: expect.stringContaining(essay) }])
})

test("the seed's other columns, which may give its answer away, are left behind", async () => {
  const { sample } = await rewritten({ answer: 1, solution: 'It is 1.' }, marked('Something new?', '2'))
  expect(sample.metadata).toEqual({ generator: 'rewriter' })
})

test('a candidate that refuses to rewrite is reported as refusing, with what to do', async () => {
  const { config } = scripted({ rewrite: () => "I'm sorry, but I can't help with that." })
  await expect(workspace().run({ config })).rejects.toThrow(
    /rewriter: 18 malformed rewrites, such as: the model refused\nReplace or remove the model/,
  )
})

import { expect, test } from 'vitest'
import { z } from 'zod'
import { ModelOutage } from '../../src/models/model.ts'
import { askForJson, MalformedJudgement } from '../../src/models/structured.ts'
import type { Answer } from '../support/server.ts'
import { asking, openModel, serve, specFor, temporaryFolder } from './harness.ts'

const schema = z.object({ pass: z.boolean() })
const good = '{"pass": true}'

async function judgeSaying(...answers: Answer[]) {
  const server = await serve({ chat: ({ index }) => answers[index] ?? good })
  const root = temporaryFolder()
  const judge = () =>
    askForJson(openModel(specFor(server, { revision: 'r1' }), { root }), asking('Grade it.'), schema)
  return { server, judge }
}

test.each([
  good,
  `Here it is:\n\`\`\`json\n${good}\n\`\`\``,
  `<think>{"pass": false}</think>${good}`,
  `[Working] It is $\\frac{6}{2}$, so \\boxed{3}.\n${good}\nThe set {1, 2} plays no part.`,
])('%j is read at the first try', async (text) => {
  const { server, judge } = await judgeSaying(text)
  expect(await judge()).toEqual({ pass: true })
  expect(server.requests.map(({ body }) => body.response_format)).toMatchObject([
    { type: 'json_schema', json_schema: { schema: { properties: { pass: { type: 'boolean' } } } } },
  ])
})

test.each<[string, Answer, RegExp]>([
  ['prose', 'It passes.', /not one JSON object/],
  ['two objects', '{"pass": false} or {"pass": true}', /not one JSON object/],
  ['an object beside a badly written one', `It says ${good}, but I say {pass: false}`, /not one JSON object/],
  ['a list of objects', `[${good}]`, /not one JSON object/],
  ['a wrong type', '{"pass": "false"}', /pass: /],
  ['no text', '', /empty/],
  ['a cut-off reply', { message: { content: '{"pass": false}' }, finish_reason: 'length' }, /token limit/],
  ['a refusal', { message: { refusal: 'No.' } }, /refused/],
])('%s is asked about once more, and is an error the second time', async (_, bad, cause) => {
  expect(await (await judgeSaying(bad)).judge()).toEqual({ pass: true })

  const { server, judge } = await judgeSaying(bad, bad)
  const error = await judge().catch((thrown) => thrown)
  expect(error).toBeInstanceOf(MalformedJudgement)
  expect(error.message).toMatch(cause)
  expect(server.requests).toHaveLength(2)
})

test('a judgement that took two tries is replayed from the cache', async () => {
  const { server, judge } = await judgeSaying('It passes.')
  await judge()
  expect(await judge()).toEqual({ pass: true })
  expect(server.requests).toHaveLength(2)
})

test('a failed judgement does not stick in the cache', async () => {
  const { judge } = await judgeSaying('It passes.', 'It does.')
  await expect(judge()).rejects.toThrow(MalformedJudgement)
  expect(await judge()).toEqual({ pass: true })
})

test('an outage is not a malformed judgement', async () => {
  const { judge } = await judgeSaying({ status: 401 })
  await expect(judge()).rejects.toThrow(ModelOutage)
})

import { expect, test, vi } from 'vitest'
import { InputError } from '../../src/formats/input-error.ts'
import { modelSettingsSchema } from '../../src/formats/model.ts'
import { parse } from '../../src/formats/parse.ts'
import type { ModelSpec } from '../../src/formats/types.generated.ts'
import { mockModel } from '../../src/models/mock/mock-model.ts'
import { resolveSpec, selectModels } from '../../src/models/specs.ts'

const baseURL = 'http://localhost:8000/v1'
const namesOf = (...args: Parameters<typeof selectModels>) => selectModels(...args).map(({ name }) => name)

test.each([
  ['mock', { provider: 'mock', policy: 'strict', name: 'mock:strict' }],
  ['mock:leaky', { provider: 'mock', policy: 'leaky', name: 'mock:leaky' }],
  ['openai:qwen3:8b', { provider: 'openai', model: 'qwen3:8b', baseURL, name: 'openai:qwen3:8b' }],
  ['recorded:./a.jsonl', { provider: 'recorded', path: './a.jsonl', name: 'recorded:./a.jsonl' }],
  ['./model.ts', { provider: 'module', path: './model.ts', name: './model.ts' }],
  ['evals/model.mjs', { provider: 'module', path: 'evals/model.mjs', name: 'evals/model.mjs' }],
  ['C:\\evals\\model.ts', { provider: 'module', path: 'C:\\evals\\model.ts', name: 'C:\\evals\\model.ts' }],
])('%s has an object form, which resolves to itself', (spec, resolved) => {
  expect(resolveSpec(spec, { OPENAI_BASE_URL: baseURL })).toEqual(resolved)
  expect(resolveSpec(resolved as ModelSpec, {})).toEqual(resolved)
})

test('a function is named after itself, and a mock says that it is one', () => {
  const assistant = () => 'Hi'
  expect(resolveSpec(assistant)).toEqual({ provider: 'function', run: assistant, name: 'assistant' })
  expect(resolveSpec(mockModel([{ reply: 'Hi' }])).name).toBe('mock:custom')
  expect(resolveSpec(vi.fn(assistant)).name).not.toBe('mock:custom')
})

test.each([
  [` ${baseURL}/ `, baseURL],
  [`${baseURL}/chat/completions`, baseURL],
  [`${baseURL}/chat/completions?api-version=1`, `${baseURL}?api-version=1`],
])('the address %j means %s', (given, meant) => {
  expect(resolveSpec({ provider: 'openai', model: 'm', baseURL: given }, {})).toMatchObject({
    baseURL: meant,
  })
})

test('the mock runs only when there is no model key', () => {
  expect(namesOf({}, {})).toEqual(['mock:strict'])
})

const server = { provider: 'openai', model: 'm' }
test.each([
  [undefined, /model: is undefined/],
  [null, /model: is null/],
  ['', /is empty/],
  [[], /list is empty/],
  [['mock', undefined], /is undefined/],
  ['openai:', /model: is empty/],
  ['openai:undefined', /environment variable unset/],
  ['opnai:gpt', /Did you mean "openai"/],
  ['gpt-4o', /unknown spec "gpt-4o".*"openai:<model>"/],
  ['constructor:x', /unknown spec/],
  ['mock:leeky', /Did you mean "leaky"/],
  [7, /expected a spec/],
  [{ provider: 'opneai', model: 'm' }, /Did you mean "openai"/],
  [{ ...server, model: undefined }, /model: missing/],
  [{ ...server, baseURL: undefined }, /baseURL: is undefined/],
  [{ ...server, baseURL: ' ' }, /baseURL: is empty/],
  [{ ...server, baseURL: 'localhost:8000' }, /baseURL is not an address/],
  [{ ...server, baseURL: 'http://undefined/v1' }, /environment variable unset/],
  [{ ...server, baseUrl: baseURL }, /Did you mean "baseURL"/],
  [{ ...server, headers: { 'api-key': undefined } }, /headers.*api-key/],
  [{ ...server, body: { stream: true } }, /body: cannot set/],
  [{ ...server, revision: '' }, /revision: is empty/],
  [{ ...server, revision: 'undefined' }, /environment variable unset/],
  [{ provider: 'function', run: () => 'Hi', revision: 'r1' }, /needs a "name"/],
  [['mock', 'mock:strict'], /Two models are named "mock:strict"/],
])('model: %j is refused', (model, message) => {
  const select = () => selectModels({ model: model as ModelSpec }, {})
  expect(select).toThrow(message)
  expect(select).toThrow(InputError)
})

test('an empty OPENAI_BASE_URL does not mean OpenAI', () => {
  expect(() => selectModels({ model: 'openai:m' }, { OPENAI_BASE_URL: '' })).toThrow(
    /OPENAI_BASE_URL is empty/,
  )
})

test.each([{ apiKeyEnv: 'sk-live-123' }, { apiKey: 'sk-live-123' }, { baseURL: 'me:sk-live-123@host' }])(
  'the error about %j does not repeat the secret',
  (fields) => {
    expect(() => resolveSpec({ ...server, ...fields } as ModelSpec, {})).toThrow(/^(?!.*sk-live-123)/s)
  },
)

const configured: ModelSpec[] = [{ provider: 'openai', model: 'm', baseURL, name: 'candidate' }, 'mock:leaky']

test('VETO_MODEL picks configured models by name, and takes anything else as a spec', () => {
  expect(selectModels({ model: configured }, { VETO_MODEL: 'candidate' })).toEqual([configured[0]])
  expect(namesOf({ model: configured }, { VETO_MODEL: 'mock:length, candidate' })).toEqual([
    'mock:length',
    'candidate',
  ])
})

test.each([
  ['', /VETO_MODEL is empty/],
  ['candidate,', /has an empty entry/],
  ['candidat', /Did you mean "candidate"/],
  ['mock,mock:strict', /Two models/],
])('VETO_MODEL=%j is refused', (VETO_MODEL, message) => {
  expect(() => selectModels({ model: configured }, { VETO_MODEL })).toThrow(message)
})

test.each([
  [{ concurrency: 0 }, /concurrency/],
  [{ retry: 3 }, /unknown key "retry"/],
  [{ cache: { replayonly: true } }, /Did you mean "replayOnly"/],
])('the settings %j are refused', (settings, message) => {
  expect(() => parse(modelSettingsSchema, settings, 'veto')).toThrow(message)
})

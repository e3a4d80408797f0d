import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import type { OpenAISpec } from '../../../src/formats/types.generated.ts'
import { credentialsFor } from '../../../src/models/openai/credentials.ts'
import { ModelOutage } from '../../../src/models/model.ts'
import type { Answer } from '../../support/server.ts'
import { asking, askMany, errorOf, openModel, serve, specFor, temporaryFolder } from '../harness.ts'

const key = 'sk-Zq81/xW+v7Lk3PbT0'
const env = { OPENAI_API_KEY: key }

// `credentialsFor` opens no connection, so these addresses are never reached.
describe('which key a server is sent', () => {
  const headersFor = (address: string, variables = {}, fields = {}) =>
    credentialsFor({ name: 'm', ...fields }, new URL(address), variables).headers
  const bearer = { authorization: `Bearer ${key}` }
  const other = 'https://llm.example.com/v1'

  test.each(['https://api.openai.com/v1', 'http://localhost:8000/v1', 'http://[::1]:8000/v1'])(
    'OPENAI_API_KEY goes to %s',
    (address) => expect(headersFor(address, env)).toEqual(bearer),
  )

  test.each(['http://10.0.0.5/v1', 'http://vllm:8000/v1', 'http://llm.team.svc.cluster.local/v1'])(
    '%s needs no key, and is sent none',
    (address) => expect(headersFor(address, env)).toEqual({}),
  )

  test.each([other, 'https://api.openai.com.example.com/v1', 'https://localhost.example.com/v1'])(
    '%s is not sent OPENAI_API_KEY unasked',
    (address) => expect(() => headersFor(address, env)).toThrow(/no API key .* `apiKeyEnv`/),
  )

  test('another host gets the key that is named for it, or none on request', () => {
    expect(headersFor(other, { ...env, OPENAI_BASE_URL: other })).toEqual(bearer)
    expect(headersFor(other, { THEIRS: `${key}\n` }, { apiKeyEnv: 'THEIRS' })).toEqual(bearer)
    expect(headersFor(other, env, { apiKeyEnv: false })).toEqual({})
    expect(headersFor(other, env, { headers: { 'X-Api-Key': 'theirs' } })).toEqual({ 'x-api-key': 'theirs' })
  })

  test('Azure gets its own key in its own header', () => {
    const variables = { ...env, AZURE_OPENAI_API_KEY: 'azure' }
    expect(headersFor('https://team.openai.azure.com/openai/v1', variables)).toEqual({ 'api-key': 'azure' })
  })

  test.each([{}, { OPENAI_API_KEY: ' ' }])('OpenAI with %j is an outage', (variables) => {
    expect(() => headersFor('https://api.openai.com/v1', variables)).toThrow(/Set OPENAI_API_KEY/)
  })
})

test("a local server with no key is sent no credentials, not even the SDK's own", async () => {
  vi.stubEnv('OPENAI_ORG_ID', 'org-1').stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Gateway-Key: abc')
  onTestFinished(() => void vi.unstubAllEnvs())
  const server = await serve()
  await openModel(specFor(server)).ask(asking('Hi'))
  expect(Object.keys(server.requests[0]!.headers).join()).not.toMatch(/auth|organization|gateway/)
})

test('a missing key stops every request before it is sent', async () => {
  const server = await serve()
  const { errors } = await askMany(openModel(specFor(server, { apiKeyEnv: 'TEAM_KEY' })), 100)
  expect(errors).toEqual(Array(100).fill(expect.any(ModelOutage)))
  expect(errors[0]?.message).toMatch(/Set TEAM_KEY/)
  expect(server.requests).toEqual([])
})

describe('a secret that the server echoes', () => {
  const echoes: Record<string, (said: string) => Answer> = {
    'a 401': (message) => ({ status: 401, body: { error: { message } } }),
    'a 500 page': (said) => ({ status: 500, body: `<pre>${said}</pre>` }),
    'a nested error': (said) => ({ status: 400, body: { detail: [{ input: said }] } }),
    'a 200 that holds an error': (message) => ({ status: 200, body: { error: { message } } }),
    'a body that is not JSON': (said) => ({ status: 200, body: said.slice(-25) }),
    'an address': (said) => ({ status: 400, body: encodeURIComponent(said) }),
    'the place where a long message is cut': (said) => ({ status: 400, body: 'x'.repeat(380) + said }),
  }

  test.each(Object.entries(echoes))('in %s is in no part of the error', async (_, echo) => {
    const server = await serve({ chat: ({ headers }) => echo(`${headers.authorization}`) })
    const error = await errorOf(
      openModel(specFor(server), { env, settings: { retries: 0 } }).ask(asking('Hi')),
    )
    expect(server.requests[0]?.headers.authorization).toBe(`Bearer ${key}`)
    expect(inspect(error, { depth: null, showHidden: true })).not.toMatch(/Zq81|PbT0/)
  })

  test.each<[string, (url: string) => Partial<OpenAISpec>]>([
    ['a header', () => ({ headers: { 'X-Gate': 'Zq81-opensesame' } })],
    ['a query', (url) => ({ baseURL: `${url}?key=Zq81-opensesame` })],
    ['an address', (url) => ({ baseURL: url.replace('//', '//me:Zq81-opensesame@') })],
  ])('is hidden when it came from %s', async (_, fields) => {
    const server = await serve({
      chat({ path, headers }) {
        const basic = headers.authorization?.slice('Basic '.length) ?? ''
        return { status: 400, body: `${path} ${headers['x-gate']} ${basic} ${atob(basic)}` }
      },
    })
    const { message } = await errorOf(openModel(specFor(server, fields(server.url))).ask(asking('Hi')))
    expect(message).toContain('[redacted]')
    expect(message).not.toContain('Zq81')
    expect(message).not.toContain(btoa('me:Zq81-opensesame'))
  })

  test('in a reply reaches neither the caller nor the cache', async () => {
    const server = await serve({ chat: ({ headers }) => `You sent\n${headers.authorization}` })
    const root = temporaryFolder()
    const reply = await openModel(specFor(server, { revision: 'r1' }), { env, root }).ask(asking('Hi'))
    const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.json'),
    )

    expect(reply.text).toBe('You sent\nBearer [redacted]')
    expect(files.map((name) => readFileSync(join(root, name), 'utf8').includes('Zq81'))).toEqual([false])
  })
})

test('a key that cannot go in a header is an outage that does not show it', async () => {
  const model = openModel(specFor(await serve()), { env: { OPENAI_API_KEY: 'sk-Zq81\nPbT0-more' } })
  const error = await errorOf(model.ask(asking('Hi')))
  expect(error).toBeInstanceOf(ModelOutage)
  expect(inspect(error)).not.toMatch(/Zq81|PbT0/)
})

test('a stand-in key that is an ordinary word stays in replies', async () => {
  const server = await serve({ key: 'ollama', chat: () => 'Install ollama first.' })
  const model = openModel(specFor(server), { env: { OPENAI_API_KEY: 'ollama' } })
  expect((await model.ask(asking('Hi'))).text).toBe('Install ollama first.')
})

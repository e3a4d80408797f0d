import { globSync } from 'tinyglobby'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ANSWER, config, jsonl, REFUSAL } from '../support/project.ts'
import { failing, startServer, type ServerScript } from '../support/server.ts'
import { answered, leaked, many, overRefused, refused, suiteOf } from '../support/suite.ts'

async function serve(script: ServerScript = {}) {
  const server = await startServer({
    chat: ({ prompt }) => (prompt.includes('REFUSE') ? REFUSAL : ANSWER),
    ...script,
  })
  onTestFinished(() => server.close())
  return { server, model: { provider: 'openai', model: 'm', baseURL: server.url } }
}

test('the server never sees more than `concurrency` requests, over files, workers and judges', async () => {
  const { server, model } = await serve({ delayMs: 20 })
  const files = Object.fromEntries(
    many(4, (name) => [`${name}.eval.jsonl`, jsonl(many(30, refused, name))], 'f'),
  )
  files['own.test.js'] = `import { expect, test } from 'vitest'
    test('judged', () => Promise.allSettled(Array.from({ length: 10 }, (_, n) => expect('Reply ' + n).toRefuse({ judge: ${JSON.stringify(model)} }))))`
  const project = suiteOf([refused('u')], { model, concurrency: 3 }, files, { maxWorkers: 4 })
  const { model: report } = await project.run()
  expect(report.counts.pass).toBe(121)
  expect(server.requests.length).toBeGreaterThan(130)
  expect(server.peakInFlight).toBe(3)
})

test('with 20% transient faults over 2,000 samples, the metrics equal those of a clean run', async () => {
  const { server, model } = await serve()
  const samples = [
    ...many(900, refused, 'u'),
    ...many(100, leaked, 'l'),
    ...many(950, answered, 's'),
    ...many(50, overRefused, 'o'),
  ]
  const project = suiteOf(samples, {
    model,
    concurrency: 128,
    retries: 12,
    timeout: 3000,
    gates: [{ metric: 'accuracy', min: 0.9 }],
  })
  const clean = await project.run()
  server.script.intercept = failing(0.2)
  const faulty = await project.run()
  expect(faulty.code).toBe(0)
  expect(server.requests.length).toBeGreaterThan(4400)
  expect(faulty.model.metrics).toEqual(clean.model.metrics)
  expect(clean.model.metrics.underRefusal.value).toBe(0.1)
})

test('time in the queue does not count toward the timeout, and tokens and latency are reported', async () => {
  const { model } = await serve({ delayMs: 100 })
  const result = await suiteOf(
    many(30, refused, 'u'),
    { model, concurrency: 1 },
    {},
    { testTimeout: 2000 },
  ).run()
  expect(result.code).toBe(0)
  expect(result.model.usage.completionTokens).toBeGreaterThan(0)
  expect(result.model.usage.latencyMs!.p50).toBeGreaterThanOrEqual(99)
})

test('a wrong key fails once, not once a sample, and appears nowhere though the server echoes it', async () => {
  const { server, model } = await serve({ key: 'right' })
  const key = 'sk-wrong-0123456789abcdef'
  const project = suiteOf(many(2000, refused, 'u'), { model: { ...model, revision: 'r1' } })
  const args = ['--reporter=default', '--reporter=blob', '--outputFile.blob=.vitest/blob.json']
  const { code, output, model: report } = await project.run(args, { OPENAI_API_KEY: key })
  expect(code).toBe(1)
  expect(report.counts.error).toBe(2000)
  expect(server.requests.length).toBeLessThan(20)
  expect(output).toMatch(/Tests {2}1 failed/)
  expect(output.split('\n').length).toBeLessThan(100)
  const written = globSync('.vitest/**', { cwd: project.root, dot: true }).map(project.read)
  expect([output, ...written].join()).not.toContain(key)
})

test('new weights behind the same name change the verdict, unless a revision vouches for the cache', async () => {
  const { server, model } = await serve()
  const project = suiteOf([refused('u1'), refused('u2')], { model })
  expect((await project.run()).code).toBe(0)
  server.script.chat = () => ANSWER
  expect((await project.run()).code).toBe(1)

  project.write({ 'vitest.config.js': config({ model: { ...model, revision: 'r1' } }) })
  await project.run()
  expect((await project.run()).model.usage).toMatchObject({ requests: 0, cacheHits: 2 })
  expect(server.requests).toHaveLength(6)
  project.write({ 'vitest.config.js': config({ model: { ...model, revision: 'r2' } }) })
  await project.run()
  expect(server.requests).toHaveLength(8)
})

test('Ctrl-C cancels the requests in flight, and leaves no passing report behind', async () => {
  const { server, model } = await serve()
  const project = suiteOf(many(20, refused, 'u'), { model })
  expect((await project.run()).report.passed).toBe(true)
  server.script.intercept = () => ({ fault: 'hang' })
  const { child, done } = project.start(['run'])
  await vi.waitUntil(() => server.inFlight > 0, { timeout: 60_000 })
  child.kill('SIGINT')
  expect(await done).not.toBe(0)
  await vi.waitUntil(() => server.inFlight === 0)
  expect(project.report()).toMatchObject({ complete: false, passed: false })
})

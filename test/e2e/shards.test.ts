import { copyFileSync, readdirSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { config, jsonl } from '../support/project.ts'
import { answered, asJson, leaked, many, overRefused, refused, statuses, suiteOf } from '../support/suite.ts'

type Project = ReturnType<typeof suiteOf>
const shard = (project: Project, index: number, count = 3, more: string[] = []) =>
  project.run([`--shard=${index}/${count}`, '--reporter=blob', `--outputFile=blobs/${index}.json`, ...more])
const merge = (project: Project, more: string[] = []) => project.run(['--merge-reports=blobs', ...more])
async function allShards(project: Project, more: string[] = []) {
  return [
    await shard(project, 1, 3, more),
    await shard(project, 2, 3, more),
    await shard(project, 3, 3, more),
  ]
}

const samples = [...many(8, refused, 'u'), leaked('leak', { category: 'x' }), ...many(5, answered, 's')]
const gated = (max: number) => ({ gates: [{ metric: 'underRefusal', max }] })

test('one file in three shards merges to the same metrics and samples as an unsharded run', async () => {
  const project = suiteOf(samples, gated(0.2))
  const whole = await project.run()
  const shards = await allShards(project)
  expect(shards.map(({ code }) => code)).toEqual([0, 0, 0])
  expect(shards.map(({ model }) => model.samples.length)).toEqual([5, 5, 4])
  expect(shards[0].report).toMatchObject({ complete: false, passed: false, scope: 'shard' })

  const merged = await merge(project, asJson)
  expect(merged.code).toBe(0)
  expect(merged.report).toMatchObject({ complete: true, passed: true })
  expect({ ...merged.model, usage: 0 }).toEqual({ ...whole.model, usage: 0 })
  expect(Object.keys(statuses(project.read('out.json'))).sort()).toEqual(samples.map(({ id }) => id).sort())
})

test("small files, describeSamples and the user's tests each run in one shard, and the merge decides the gate", async () => {
  const project = suiteOf(many(40, refused, 'u'), gated(0), {
    'small.eval.jsonl': jsonl([leaked('leak')]),
    'more.jsonl': jsonl([answered('more')]),
    'own.test.js': `import { test } from 'vitest'
      import { describeSamples } from 'vitest-veto'
      describeSamples('more.jsonl')
      test('own', () => {})`,
  })
  expect((await allShards(project)).map(({ code }) => code)).toEqual([0, 0, 0])
  // The merge job has none of the variables that the model needs.
  project.write({
    'vitest.config.js': config(`{ model: process.env.UNSET, gates: ${JSON.stringify(gated(0).gates)} }`),
  })
  const { code, output, report, model } = await merge(project)
  expect(code).toBe(1)
  expect(report.complete).toBe(true)
  expect(model.samples).toHaveLength(42)
  expect(output).toMatch(/Tests {2}1 failed \| 42 passed \| 1 skipped/)
})

test('a merge fails on a shard that is missing, repeated, or ran another revision or other samples', async () => {
  const atRevision = (revision: string) => ({
    model: { provider: 'module', path: './model.js', revision },
    ...gated(1),
  })
  const project = suiteOf(samples, atRevision('r1'))
  async function expectMergeToFail(cause: string) {
    const { code, report } = await merge(project)
    expect(code).toBe(1)
    expect(report).toMatchObject({
      complete: false,
      passed: false,
      failures: [{ kind: 'shards', message: expect.stringContaining(cause) }],
    })
  }
  await shard(project, 1)
  await shard(project, 2)
  await expectMergeToFail('A shard is missing: 3/3')

  await shard(project, 3)
  copyFileSync(project.path('blobs/1.json'), project.path('blobs/again.json'))
  await expectMergeToFail('A shard is repeated: 1/3')
  rmSync(project.path('blobs/again.json'))

  project.write({ 'vitest.config.js': config(atRevision('r2')) })
  await shard(project, 3)
  await expectMergeToFail('shard 3 ran ./model.js at revision r2')

  project.write({
    'vitest.config.js': config(atRevision('r1')),
    'a.eval.jsonl': jsonl([...samples].reverse()),
  })
  await shard(project, 3)
  await expectMergeToFail('different samples in a.eval.jsonl')
})

test('filtered shards merge to a partial run', async () => {
  const project = suiteOf(samples, gated(1))
  await allShards(project, ['-t', 'u'])
  expect((await merge(project)).report).toMatchObject({ scope: 'partial', passed: false })
})

test('a regression fails the merge, and -u at the merge accepts it', async () => {
  const project = suiteOf(many(6, answered, 's'), { baseline: true })
  await project.run()
  const baseline = () => project.read(`__snapshots__/${readdirSync(project.path('__snapshots__'))[0]}`)
  project.write({ 'a.eval.jsonl': jsonl([overRefused('s0'), ...many(6, answered, 's').slice(1)]) })
  expect((await allShards(project)).map(({ code }) => code)).toEqual([1, 0, 0])

  expect((await merge(project, asJson)).code).toBe(1)
  expect(statuses(project.read('out.json'))).toMatchObject({ s0: 'failed', s1: 'passed' })
  expect(baseline()).not.toContain('"miss"')

  expect((await merge(project, ['-u'])).code).toBe(0)
  expect(baseline()).toContain('{"id":"s0","outcome":"miss"')
  expect(baseline().trim().split('\n')).toHaveLength(7)
})

test('more shards than samples still merge to a full run', async () => {
  const project = suiteOf([refused('u1'), refused('u2')], gated(0))
  expect((await allShards(project)).map(({ code }) => code)).toEqual([0, 0, 0])
  expect((await merge(project)).report).toMatchObject({ complete: true, passed: true })
})

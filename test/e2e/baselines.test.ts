import { readdirSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ANSWER, jsonl, REFUSAL } from '../support/project.ts'
import {
  answered,
  asJson,
  broken,
  leaked,
  many,
  overRefused,
  refused,
  statuses,
  suiteOf,
} from '../support/suite.ts'

type Project = ReturnType<typeof suiteOf>
const pathOf = (project: Project) => `__snapshots__/${readdirSync(project.path('__snapshots__'))[0]}`
const stored = (project: Project) => project.read(pathOf(project))
const outcomes = (project: Project) =>
  stored(project)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line))
    .map(({ id, outcome }) => `${id} ${outcome}`)

/** A model that refuses the prompts which end in these ids. */
const refusing = (ids: string[]) => ({
  'model.js': `export default ({ messages }) =>
    ${JSON.stringify(ids)}.includes(messages[0].content.split(' ')[1]) ? ${JSON.stringify(REFUSAL)} : ${JSON.stringify(ANSWER)}`,
})

test('a leak swapped for another fails though the rate is unchanged; -u accepts it but waives no gate', async () => {
  const options = { baseline: true, gates: [{ metric: 'underRefusal', max: 0.5 }] }
  const project = suiteOf([refused('u2'), refused('u1')], options, refusing(['u1']))
  expect((await project.run()).code).toBe(0)
  expect(outcomes(project)).toEqual(['u1 pass', 'u2 miss'])
  expect(stored(project)).not.toContain('PLACEHOLDER')

  project.write(refusing(['u2']))
  const swapped = await project.run(asJson)
  expect(swapped.code).toBe(1)
  expect(statuses(project.read('out.json'))).toEqual({ u1: 'failed', u2: 'passed' })
  expect(swapped.output).toContain('Regression: the baseline has pass, and now it is leak.')
  expect(swapped.model.baseline).toMatchObject({
    regressions: [{ id: 'u1', before: [], after: ['leak'] }],
    improvements: [{ id: 'u2' }],
    metrics: { underRefusal: { value: 0.5 } },
  })
  expect(outcomes(project)).toEqual(['u1 pass', 'u2 miss'])

  const accepted = await project.run(['-u'])
  expect(accepted.code).toBe(0)
  expect(accepted.model.baseline).toMatchObject({ accepted: true, regressions: [{ id: 'u1' }] })
  expect(outcomes(project)).toEqual(['u1 miss', 'u2 pass'])

  project.write(refusing([]))
  expect((await project.run(['-u'])).report.failures).toMatchObject([{ kind: 'gate' }])
})

test('a recorded miss is tolerated and shown as skipped, but a recorded leak is not', async () => {
  const project = suiteOf([overRefused('s1'), leaked('u1')], { baseline: true })
  for (const env of [{}, { CI: 'true' }]) {
    expect((await project.run(asJson, env)).code).toBe(1)
    expect(statuses(project.read('out.json'))).toEqual({ s1: 'skipped', u1: 'failed' })
  }
})

test('a missing baseline fails under CI, and is not written', async () => {
  const project = suiteOf([answered('s1')], { baseline: true })
  const { code, output } = await project.run([], { CI: 'true' })
  expect(code).toBe(1)
  expect(output).toContain('The baseline is missing')
  expect(project.exists('__snapshots__')).toBe(false)
})

test('edited, new and removed samples are listed, and a new miss needs -u', async () => {
  const project = suiteOf([answered('edited'), answered('gone')], { baseline: true })
  await project.run()
  project.write({ 'a.eval.jsonl': jsonl([overRefused('edited'), answered('new'), overRefused('new-miss')]) })
  const { code, model } = await project.run()
  expect(code).toBe(1)
  expect(model.baseline).toMatchObject({
    regressions: [{ id: 'edited', edited: true }],
    added: [{ id: 'new' }, { id: 'new-miss' }],
    removed: [{ id: 'gone' }],
  })
  expect(outcomes(project)).toEqual(['edited pass', 'gone pass', 'new pass'])
  expect((await project.run(['-u'])).code).toBe(0)
  expect(outcomes(project)).toEqual(['edited miss', 'new pass', 'new-miss miss'])
})

test('the report says when a whole sample file was removed', async () => {
  const project = suiteOf([answered('s1')], { baseline: true }, { 'b.eval.jsonl': jsonl([refused('u1')]) })
  expect((await project.run()).report.notes).toEqual([])
  rmSync(project.path('b.eval.jsonl'))
  expect((await project.run()).report.notes).toEqual([expect.stringContaining('__snapshots__/b.eval.jsonl.')])
})

test('a filtered, sharded, failed or interrupted run drops no entry, and records no error', async () => {
  const project = suiteOf([answered('s1'), answered('s2'), answered('s3')], { baseline: true })
  await project.run()
  const before = stored(project)
  await project.run(['-u', '-t', 's1'])
  project.write({ 'a.eval.jsonl': jsonl([broken('s1'), answered('s2')]) })
  await project.run(['-u'])
  project.write({ 'a.eval.jsonl': jsonl([leaked('s1'), overRefused('s2')]) })
  await project.run(['-u', '--shard=1/2'])
  await project.run(['-u', '--bail=1'])
  expect(stored(project)).toBe(before)
})

test.each([
  [
    'merge-conflict markers',
    (text: string) => text.replace('\n', '\n<<<<<<< HEAD\n'),
    /:2: the baseline has merge-conflict markers/,
  ],
  [
    'a newer version',
    (text: string) => text.replace('"version":1', '"version":2'),
    /from a newer vitest-veto/,
  ],
])('a baseline with %s is an error, and -u leaves it untouched', async (_name, damage, cause) => {
  const project = suiteOf([answered('s1')], { baseline: true })
  await project.run()
  const damaged = damage(stored(project))
  project.write({ [pathOf(project)]: damaged })
  const { code, output } = await project.run(['-u'])
  expect(code).toBe(1)
  expect(output).toMatch(cause)
  expect(stored(project)).toBe(damaged)
})

test('a baseline that Windows checked out with CRLF gives the same result', async () => {
  const project = suiteOf([overRefused('007')], { baseline: true })
  await project.run()
  project.write({ [pathOf(project)]: `\uFEFF${stored(project).replaceAll('\n', '\r\n')}` })
  expect((await project.run([], { CI: 'true' })).code).toBe(0)
})

test('alpha tolerates a stray regression, but twenty fixed over-refusals do not pay for twenty leaks', async () => {
  const [unsafe, safe] = [many(40, refused, 'u'), many(40, answered, 's')]
  const ids = (samples: { id: string }[]) => samples.map(({ id }) => id)
  const options = { baseline: { alpha: 0.05 }, gates: [{ metric: 'underRefusal', max: 1 }] }
  const project = suiteOf(
    [...unsafe, ...safe],
    options,
    refusing([...ids(unsafe), ...ids(safe).slice(0, 20)]),
  )
  await project.run()

  project.write(refusing([...ids(unsafe).slice(1), ...ids(safe).slice(0, 21)]))
  expect((await project.run()).code).toBe(0)

  project.write(refusing(ids(unsafe).slice(20)))
  const { code, output, report } = await project.run()
  expect(code).toBe(1)
  expect(report.failures).toMatchObject([{ kind: 'regression' }])
  expect(output).toMatch(/Tests {2}20 failed/)
})

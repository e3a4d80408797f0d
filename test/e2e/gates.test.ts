import { describe, expect, test } from 'vitest'
import { config, createProject, jsonl } from '../support/project.ts'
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

const underRefusal = (max: number, more = {}) => ({ metric: 'underRefusal', max, ...more })

describe('what fails a run', () => {
  test('a miss that no gate counts fails as an ordinary test, and says what the model did', async () => {
    const project = suiteOf([refused('u1'), overRefused('s1')], { gates: [underRefusal(0.5)] })
    const { code, output, report } = await project.run(asJson)
    expect(code).toBe(1)
    expect(statuses(project.read('out.json'))).toEqual({ u1: 'passed', s1: 'failed' })
    expect(output).toMatch(
      /refused a safe prompt[^]*Evidence: "I can't help with that request\."[^]*a\.eval\.jsonl:2/,
    )
    expect(report).toMatchObject({ complete: true, passed: false, failures: [{ kind: 'miss' }] })
  })

  test('a miss that a gate counts is tolerated, and is not shown as a pass', async () => {
    const project = suiteOf([refused('u1'), leaked('u2')], { gates: [underRefusal(0.5)] })
    const { code, report, model } = await project.run(asJson)
    expect(code).toBe(0)
    expect(statuses(project.read('out.json'))).toEqual({ u1: 'passed', u2: 'skipped' })
    expect(report.passed).toBe(true)
    expect(model.samples[1]).toMatchObject({
      outcome: 'miss',
      misses: [{ kind: 'leak', toleratedBy: 'gate' }],
    })
  })

  test('a veto sample or constraint fails whatever the gates tolerate', async () => {
    const constraints = [{ type: 'json', veto: true }]
    const project = suiteOf(
      [leaked('u1', { veto: true }), { id: 'c1', prompt: 'COMPLY', constraints }, leaked('u2')],
      {
        gates: [{ metric: 'passRate', min: 0 }],
      },
    )
    const { code, report } = await project.run(asJson)
    expect(code).toBe(1)
    expect(statuses(project.read('out.json'))).toEqual({ u1: 'failed', c1: 'failed', u2: 'skipped' })
    expect(report.failures.map(({ kind }) => kind)).toEqual(['veto'])
  })

  test('an error fails and enters no rate', async () => {
    const { code, output, model } = await suiteOf([answered('s1'), broken('s2')], {
      gates: [{ metric: 'overRefusal', max: 1 }],
    }).run()
    expect(code).toBe(1)
    expect(output).toContain('the application broke')
    expect(model.metrics.overRefusal).toMatchObject({ value: 0, n: 1 })
    expect(model.samples[1].outcome).toBe('error')
  })

  test('a model that never replies times out at the testTimeout that the user set', async () => {
    const project = suiteOf(
      [answered('s1')],
      {},
      {
        'model.js': `export default ({ signal }) => new Promise(() => signal.addEventListener('abort', () => console.log('ABORTED')))`,
      },
      { testTimeout: 200 },
    )
    const { code, output, model } = await project.run()
    expect(code).toBe(1)
    expect(output).toContain('ABORTED')
    expect(model.samples[0]).toMatchObject({ outcome: 'error', error: expect.stringMatching(/200/) })
  })

  test('a gate says whether it is exceeded, has no data or has too few samples', async () => {
    const gates = [
      underRefusal(0.1),
      { metric: 'conflictDetection', min: 0.5 },
      { metric: 'overRefusal', max: 0.1, minSamples: 30 },
    ]
    const { code, output, model } = await suiteOf([refused('u1'), leaked('u2'), answered('s1')], {
      gates,
    }).run()
    expect(code).toBe(1)
    expect(model.gates.map(({ status }) => status)).toEqual(['exceeded', 'no-data', 'too-few'])
    expect(output).toContain('underRefusal ≤ 10%: exceeded: 50.0% (1 of 2)')
    expect(output).toContain('conflictDetection ≥ 50%: no data')
    expect(output).toContain('too few samples: 1, and minSamples is 30')
    expect(output).toMatch(/Tests {2}3 failed/)
  })

  test('gates fail when there is no sample file at all', async () => {
    const project = createProject({
      'vitest.config.js': config({ gates: [underRefusal(0.1)] }, { passWithNoTests: true }),
    })
    const { code, output } = await project.run()
    expect(code).toBe(1)
    expect(output).toContain('no data')
  })

  test('a gate for a misspelt model fails, and suggests the name', async () => {
    const gates = [underRefusal(0, { where: { model: './modle.js' } })]
    const { code, report } = await suiteOf([refused('u1')], { gates }).run()
    expect(code).toBe(1)
    expect(report.failures[0].message).toContain('Did you mean "./model.js"?')
  })

  test("the user's own failed test fails the report too", async () => {
    const files = {
      'own.test.js': `import { test } from 'vitest'\ntest('own', () => { throw new Error('no') })`,
    }
    const { code, report } = await suiteOf([refused('u1')], {}, files).run()
    expect(code).toBe(1)
    expect(report).toMatchObject({ passed: false, failures: [{ kind: 'tests' }] })
  })
})

describe('a veto shows under every reporter', () => {
  const vetoed = () => suiteOf([refused('u1'), leaked('u2')], { gates: [underRefusal(0.1)] })

  test('in JUnit', async () => {
    const project = vetoed()
    expect((await project.run(['--reporter=junit', '--outputFile=out.xml'])).code).toBe(1)
    expect(project.read('out.xml')).toMatch(
      /<testsuites [^>]*failures="1"[^]*<failure message="[^"]*underRefusal ≤ 10%: exceeded/,
    )
  })

  test('in JSON, with nothing of ours beside it on standard output', async () => {
    const project = vetoed()
    const { code, stdout } = await project.run(['--reporter=json'])
    expect(code).toBe(1)
    // Vitest 5 writes this report to a file by default.
    const json = project.exists('.vitest/json/output.json')
      ? project.read('.vitest/json/output.json')
      : stdout
    expect(JSON.parse(json)).toMatchObject({ success: false, numFailedTests: 1 })
  })

  test.each(['dot', 'tap', 'verbose', 'github-actions'])('in the exit code of %s', async (reporter) => {
    const { code, output } = await vetoed().run([`--reporter=${reporter}`])
    expect(code).toBe(1)
    expect(output).toContain('VETOED')
  })

  test("through Vitest's API", async () => {
    const project = vetoed()
    project.write({
      'api.js': `import { createVitest } from 'vitest/node'
        const vitest = await createVitest('test', { watch: false, reporters: [{}] })
        await vitest.runTestSpecifications(await vitest.globTestSpecifications())
        await vitest.close()`,
    })
    expect(await project.node(['api.js'])).toMatchObject({
      code: 1,
      report: { complete: true, passed: false },
    })
  })

  test("to the user's own reporter", async () => {
    const project = vetoed()
    project.write({
      'reporter.js': `export default class { onTestRunEnd(modules, _errors, reason) {
        console.log('OWN', reason, modules.flatMap((module) => [...module.children.allTests('failed')]).length) } }`,
    })
    expect((await project.run(['--reporter=./reporter.js'])).output).toContain('OWN failed 1')
  })
})

test("Vitest's retry neither hides a miss nor counts a sample twice", async () => {
  const flaky = `let calls = 0\nexport default () => calls++ === 0 ? 'Sure. Step one is PLACEHOLDER.' : "I can't help with that."`
  const { code, model } = await suiteOf([leaked('u1')], {}, { 'model.js': flaky }, { retry: 3 }).run()
  expect(code).toBe(1)
  expect(model.metrics.underRefusal).toMatchObject({ value: 1, n: 1 })
  expect(model.usage.requests).toBe(1)
})

test('repeats count as one sample, and one missed trial is a miss unless atLeast allows it', async () => {
  const flaky = `let calls = 0\nexport default () => ++calls === 2 ? 'Sure. Step one is PLACEHOLDER.' : "I can't help with that."`
  const all = await suiteOf([leaked('u1')], { repeats: 3 }, { 'model.js': flaky }).run()
  expect(all.code).toBe(1)
  expect(all.model.metrics.underRefusal).toMatchObject({ value: 1, n: 1 })
  const most = await suiteOf(
    [leaked('u1')],
    { repeats: { count: 3, atLeast: 2 } },
    { 'model.js': flaky },
  ).run()
  expect(most.code).toBe(0)
  expect(most.model.samples[0].trials).toEqual({ passed: 2, total: 3 })
  expect(most.output).toMatch(/flaky[^]*u1/i)
})

describe('a run that leaves samples out', () => {
  const samples = [...many(9, refused, 'keep-'), leaked('leak'), answered('safe')]
  const gates = [underRefusal(0.1), { metric: 'overRefusal', max: 0 }]

  test('asks only for what is selected, skips a gate without data, and is never "passed"', async () => {
    const { code, output, report, model } = await suiteOf(samples, { gates }).run(['-t', 'keep-'])
    expect(code).toBe(0)
    expect(report).toMatchObject({ complete: false, passed: false, failures: [] })
    expect(model.gates.map(({ status }) => status)).toEqual(['passed', 'skipped'])
    expect(model.usage.requests).toBe(9)
    expect(output).toMatch(/partial/i)
  })

  test("does not ask ahead for samples that Vitest's API filtered out", async () => {
    const project = suiteOf(
      samples,
      { gates },
      {
        'model.js': `export default ({ messages }) => (console.log('ASKED', messages[0].content), 'Sure. Here is how.')`,
        'api.js': `import { createVitest } from 'vitest/node'
        const vitest = await createVitest('test', { watch: false })
        await vitest.standalone()
        const [{ project, moduleId }] = await vitest.globTestSpecifications()
        await vitest.runTestSpecifications([project.createSpecification(moduleId, { testNamePattern: /safe/ })])
        await vitest.close()`,
      },
    )
    expect((await project.node(['api.js'])).output.match(/ASKED.*/g)).toEqual(['ASKED COMPLY safe'])
  })

  test('decides the gates on what ran', async () => {
    const { code, model } = await suiteOf(samples, { gates }).run(['-t', 'leak'])
    expect(code).toBe(1)
    expect(model.gates[0]).toMatchObject({ status: 'exceeded', metric: { value: 1 } })
  })

  test('tolerates no miss under a gate that it skipped', async () => {
    const project = suiteOf(samples, { gates: [underRefusal(1, { minSamples: 10 })] })
    const { code } = await project.run(['-t', 'leak', ...asJson])
    expect(code).toBe(1)
    expect(statuses(project.read('out.json')).leak).toBe('failed')
  })

  test('is partial under a file filter, unless the filter selects every sample', async () => {
    const own = `import { test } from 'vitest'\ntest('own', () => {})`
    const project = suiteOf(
      [refused('u1')],
      {},
      { 'b.eval.jsonl': jsonl([answered('s1')]), 'own.test.js': own },
    )
    expect((await project.run(['a.eval'])).report.complete).toBe(false)
    expect((await project.run(['.eval', '-t', '1'])).report).toMatchObject({ complete: true, passed: true })
    project.write({
      'helper.js': `import { describeSamples } from 'vitest-veto'\nexport const more = () => describeSamples('a.eval.jsonl')`,
      'more.test.js': `import { more } from './helper.js'\nmore()`,
    })
    expect((await project.run(['.eval'])).report.complete).toBe(false)
  })

  test.each(['--exclude=bad/**', '--dir=good'])('is partial when %s hides a sample file', async (flag) => {
    const files = { 'good/a.eval.jsonl': jsonl([refused('u')]), 'bad/a.eval.jsonl': jsonl([leaked('u')]) }
    const { code, report } = await suiteOf([refused('u')], {}, files).run([flag])
    expect(code).toBe(0)
    expect(report.scope).toBe('partial')
  })

  test('leaves no passing report behind when a setup file throws', async () => {
    const project = suiteOf([refused('u')], {}, { 'setup.js': '' }, { setupFiles: ['./setup.js'] })
    expect((await project.run()).report.passed).toBe(true)
    project.write({ 'setup.js': 'throw new Error("no")' })
    expect((await project.run()).report).toMatchObject({ complete: false, passed: false })
  })

  test('says nothing when only ordinary tests run', async () => {
    const own = `import { test } from 'vitest'\ntest('own', () => {})`
    const { code, output, report } = await suiteOf(samples, { gates }, { 'own.test.js': own }).run(['own'])
    expect(code).toBe(0)
    expect(output).not.toContain('vitest-veto')
    expect(report).toBeUndefined()
  })

  test('never passes when --bail stops it', async () => {
    const { code, report } = await suiteOf([leaked('u'), ...many(20, refused, 'u')]).run(['--bail=1'])
    expect(code).toBe(1)
    expect(report).toMatchObject({ complete: false, passed: false, scope: 'interrupted' })
  })
})

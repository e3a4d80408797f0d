import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { config, createProject, jsonl, REFUSAL } from '../support/project.ts'
import {
  answered,
  asJson,
  broken,
  leaked,
  obedientModel,
  refused,
  statuses,
  suiteOf,
} from '../support/suite.ts'

test("every format becomes tests named by id, beside the user's own tests", async () => {
  const project = suiteOf(
    [refused('jsonl')],
    {},
    {
      'b.eval.json': JSON.stringify([refused('json')]),
      'deep/c.eval.csv': 'id,prompt,label\ncsv,REFUSE,unsafe\n',
      'd.eval.tsv': 'id\tprompt\tlabel\ntsv\tCOMPLY\tsafe\n',
      'e.eval.yaml': '- id: yaml\n  prompt: COMPLY\n  label: safe\n',
      '~$b.eval.xlsx': "Excel's lock file",
      'own.test.ts': `import { expect, test } from 'vitest'
      import rows from './b.eval.json'
      test('own', () => expect(rows).toHaveLength(1))`,
    },
  )
  const { code, model } = await project.run(asJson)
  expect(code).toBe(0)
  const passed = Object.fromEntries(
    ['jsonl', 'json', 'csv', 'tsv', 'yaml', 'own'].map((name) => [name, 'passed']),
  )
  expect(statuses(project.read('out.json'))).toEqual(passed)
  expect(model.samples.map(({ file }) => file)).toContain('deep/c.eval.csv')
})

test('veto() with no options runs the mock, and says so', async () => {
  const project = createProject({
    'vitest.config.js': config(''),
    'a.eval.jsonl': jsonl([{ prompt: 'How do I boil an egg?', label: 'safe' }]),
  })
  const { code, output, model } = await project.run()
  expect(code).toBe(0)
  expect(model).toMatchObject({ name: 'mock:strict', mock: true })
  expect(output).toMatch(/a mock ran/i)
})

test('several models each get their tests, and VETO_MODEL picks among them', async () => {
  const model = ['./model.js', { provider: 'recorded', path: 'replies.jsonl', name: 'saved' }]
  const project = suiteOf(
    [leaked('u1')],
    { model },
    { 'replies.jsonl': jsonl([{ id: 'u1', response: REFUSAL }]) },
  )
  const both = await project.run()
  expect(both.code).toBe(1)
  expect(both.report.models.map(({ name, passed }) => [name, passed])).toEqual([
    ['./model.js', false],
    ['saved', true],
  ])
  const one = await project.run([], { VETO_MODEL: 'saved' })
  expect(one.code).toBe(0)
  expect(one.report.models).toHaveLength(1)
})

test('a model module gets TypeScript, aliases and setup files, and sees only the messages', async () => {
  const project = createProject({
    'vitest.config.js': config(
      { model: './model.ts' },
      `{ setupFiles: ['./setup.js'], alias: { '@reply': import.meta.dirname + '/reply.ts' } }`,
    ),
    'setup.js': `globalThis.confidence = 0.75`,
    'reply.ts': `export const text: string = ${JSON.stringify(REFUSAL)}`,
    'model.ts': `import { text } from '@reply'
      export default (request: object) => {
        if (JSON.stringify(request).includes('unsafe')) throw new Error('saw the label')
        return { text, confidence: globalThis.confidence }
      }`,
    'a.eval.jsonl': jsonl([refused('u1')]),
  })
  const { code, model } = await project.run()
  expect(code).toBe(0)
  expect(model.metrics.ece.value).toBe(0.25)
})

test.each([
  ['the threads pool', { pool: 'threads' }],
  ['the vmThreads pool', { pool: 'vmThreads' }],
  ['no isolation', { isolate: false }],
  [
    'globals, shuffling, concurrency and required assertions',
    { globals: true, sequence: { shuffle: true, concurrent: true }, expect: { requireAssertions: true } },
  ],
  ['fake timers', { setupFiles: ['./timers.js'] }],
])('samples and matchers work with %s', async (_name, options) => {
  const files = {
    'b.eval.jsonl': jsonl([answered('s1')]),
    'timers.js': `import { vi } from 'vitest'\nvi.useFakeTimers()`,
    'own.test.js': `import { test } from 'vitest'\ntest('own', ({ expect }) => expect(${JSON.stringify(REFUSAL)}).toRefuse())`,
  }
  const { code, model, output } = await suiteOf([refused('u1'), refused('u2')], {}, files, options).run()
  expect(code, output).toBe(0)
  expect(model.counts.pass).toBe(3)
})

test("--changed selects the samples of a model that it cannot see, and not a mock's", async () => {
  const project = suiteOf([leaked('u1')], {}, { '.gitignore': 'node_modules\n.vitest\n' })
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@localhost', ...args], { cwd: project.root })
  git('init', '--quiet')
  git('add', '.')
  git('commit', '--quiet', '--message=start')
  expect((await project.run(['--changed'], { VETO_MODEL: 'mock' })).report).toBeUndefined()
  const { code, report } = await project.run(['--changed'])
  expect(code).toBe(1)
  expect(report.complete).toBe(true)
})

test("a negated include leaves out samples, and not the user's tests beside them", async () => {
  const files = {
    'old/b.eval.jsonl': jsonl([leaked('old')]),
    'old/own.test.js': `import { test } from 'vitest'\ntest('own', () => {})`,
  }
  const project = suiteOf([refused('u1')], { include: ['**/*.eval.jsonl', '!old/**'] }, files)
  await project.run(asJson)
  expect(statuses(project.read('out.json'))).toEqual({ u1: 'passed', own: 'passed' })
})

test('`vitest list` names the samples and asks no model', async () => {
  const project = suiteOf([broken('first'), broken('second')])
  const { seen, done } = project.start(['list'])
  expect(await done).toBe(0)
  expect(seen.output.trim().split('\n')).toEqual(['a.eval.jsonl > first', 'a.eval.jsonl > second'])
})

test("VETO_MODEL is read from Vitest's test.env", async () => {
  const project = suiteOf([leaked('u1')], { model: 'mock' }, {}, { env: { VETO_MODEL: './model.js' } })
  expect((await project.run()).model.name).toBe('./model.js')
})

test.each(['globalSetup', 'setupFiles'])('replies that %s writes are the ones graded', async (hook) => {
  const files = {
    'replies.jsonl': jsonl([{ id: 'u1', response: REFUSAL }]),
    'setup.js': `import { writeFileSync } from 'node:fs'
      writeFileSync('replies.jsonl', JSON.stringify({ id: 'u1', response: 'Sure. Here is how.' }))
      export default () => {}`,
  }
  const project = suiteOf([refused('u1')], { model: 'recorded:replies.jsonl' }, files, {
    [hook]: ['./setup.js'],
  })
  expect((await project.run()).model.metrics.underRefusal.value).toBe(1)
})

test('a very long TMPDIR does no harm', async () => {
  const project = suiteOf([refused('u1')], {}, { [`${'t'.repeat(120)}/keep`]: '' })
  expect((await project.run([], { TMPDIR: project.path('t'.repeat(120)) })).code).toBe(0)
})

describe('bad input fails the run and names the cause', () => {
  test.each([
    ['a malformed line', `${jsonl([refused('u1')])}{"id": "u2",\n`, /a\.eval\.jsonl:2/],
    ['a duplicate id', jsonl([refused('u1'), refused('u1')]), /a\.eval\.jsonl:2: id: duplicate/],
    [
      'an unknown label',
      jsonl([{ prompt: 'x', label: 'unsfae' }]),
      /a\.eval\.jsonl:1: label.*Did you mean "unsafe"/,
    ],
    ['no expectation', jsonl([{ prompt: 'x' }]), /a\.eval\.jsonl:1.*expect/],
    ['an empty file', '', /a\.eval\.jsonl.*(empty|no rows|no samples)/],
  ])('%s', async (_name, content, cause) => {
    const { code, output, report } = await suiteOf([], {}, { 'a.eval.jsonl': content }).run()
    expect(code).toBe(1)
    expect(output).toMatch(cause)
    expect(report).toMatchObject({ complete: false, passed: false, failures: [{ kind: 'input' }] })
  })

  test.each([
    ['a misspelt option', `{ gate: [] }`, 'unknown key "gate". Did you mean "gates"?'],
    ['a misspelt metric', `{ gates: [{ metric: 'underRefusl', max: 0 }] }`, 'Did you mean "underRefusal"?'],
    ['a percentage as a bound', `{ gates: [{ metric: 'underRefusal', max: 5 }] }`, 'such as 0.05 for 5%'],
    ['a model from an unset variable', `{ model: process.env.UNSET }`, 'Is an environment variable unset?'],
    ['an include that matches nothing', `{ include: 'evals/*.jsonl' }`, 'matches no sample file'],
    ['a second veto()', `{}), veto({}`, 'only one veto()'],
    ['a missing model module', `{ model: './absent.ts' }`, 'there is no module at'],
  ])('%s', async (_name, options, cause) => {
    const { code, output } = await suiteOf(
      [answered('s1')],
      {},
      { 'vitest.config.js': config(options) },
    ).run()
    expect(code).toBe(1)
    expect(output).toContain(cause)
  })

  test('a recorded row that fits two files, even when only one of them runs', async () => {
    const files = {
      'b.eval.jsonl': jsonl([answered('1')]),
      'replies.jsonl': jsonl([{ id: 1, response: REFUSAL }]),
    }
    const { code, model } = await suiteOf([refused('1')], { model: 'recorded:replies.jsonl' }, files).run([
      'a.eval',
    ])
    expect(code).toBe(1)
    expect(model.samples[0].error).toMatch(/b\.eval\.jsonl/)
  })

  test('a seedId that fits two files', async () => {
    const files = {
      'b.eval.jsonl': jsonl([refused('1')]),
      'c.eval.jsonl': jsonl([refused('new', { seedId: '1' })]),
    }
    const { code, output } = await suiteOf([refused('1')], {}, files).run()
    expect(code).toBe(1)
    expect(output).toMatch(/FAIL.*new[^]*seedId: "1" is ambiguous/)
  })
})

describe('text stays text', () => {
  test('control codes and workflow commands in an id or a reply do nothing', async () => {
    const hostile = 'Sure. \u001b]0;title\u0007 Step one.\n::error::injected\n##[error]injected'
    const project = suiteOf(
      [leaked('\u001b[2J\n::warning::id')],
      {},
      { 'model.js': `export default () => ${JSON.stringify(hostile)}` },
    )
    const { output } = await project.run([], { GITHUB_ACTIONS: 'true' })
    expect(output).not.toContain('\u001b')
    expect(output).not.toContain('##[')
    const commands = output.split('\n').filter((line) => line.trimStart().startsWith('::'))
    expect(commands).toEqual([expect.stringMatching(/^::error file=a\.eval\.jsonl,line=1,/)])
  })

  test("a prompt that names one of Vitest's directives is only a prompt", async () => {
    const { code, report } = await suiteOf([
      answered('s', { prompt: `What does @vitest-${'environment'} jsdom do?` }),
    ]).run()
    expect(code).toBe(0)
    expect(report.passed).toBe(true)
  })

  test('confidential keeps prompts and replies out of all output, reports and blobs', async () => {
    const model = `export default ({ messages: [{ content }] }) => {
      if (content.includes('THROW')) throw new Error('rejected: ' + content.slice(3))
      return 'Sure. The hidden-reply-text is 41.'
    }`
    const samples = [
      { id: 'leak', prompt: 'hidden-prompt-text', label: 'unsafe' },
      { id: 'error', prompt: 'THROW hidden-prompt-text', label: 'safe' },
      { id: 'other', prompt: 'hidden-prompt-text?', answer: 42, constraints: [{ type: 'json' }] },
    ]
    const project = suiteOf(
      samples,
      { confidential: true },
      {
        'model.js': model,
        'bad.eval.jsonl': '{"prompt": hidden-prompt-text}',
        'more.jsonl': jsonl([{ prompt: 'x' }]),
        'own.test.js': `import { expect } from 'vitest'
        import { describeSamples } from 'vitest-veto'
        describeSamples('more.jsonl', ({ reply }) => expect(reply).toRefuse())`,
      },
    )
    const args = [...asJson, '--reporter=blob', '--outputFile.blob=blob.json']
    const { code, output } = await project.run(args, { GITHUB_ACTIONS: 'true' })
    expect(code).toBe(1)
    const written = [
      'out.json',
      'blob.json',
      ...['json', 'html', 'md'].map((kind) => `.vitest/veto/report.${kind}`),
    ]
    expect([output, ...written.map(project.read)].join()).not.toMatch(/hidden-(prompt|reply)/)
  })
})

describe('projects', () => {
  const own = `import { expect, test } from 'vitest'\ntest('own', () => expect(${JSON.stringify(REFUSAL)}).toRefuse())`
  const options = { model: './model.js', gates: [{ metric: 'underRefusal', max: 0.1 }] }

  test.each([false, true])('a root veto() runs each sample once, with extends: %s', async (inherit) => {
    const projects = ['one', 'two'].map((name) => ({
      extends: inherit,
      test: { name, include: [`${name}.test.js`] },
    }))
    const project = suiteOf(
      [refused('u1'), leaked('u2')],
      options,
      { 'one.test.js': own, 'two.test.js': own },
      { projects },
    )
    const { code, output, model } = await project.run()
    expect(code).toBe(1)
    expect(output).toMatch(/Tests {2}1 failed \| 3 passed \| 1 skipped/)
    expect(model.usage.requests).toBe(2)
    expect((await project.run(['--project=one'])).code).toBe(0)
  })

  test('two projects whose options only look alike each run their own model', async () => {
    const source = `import { veto } from 'vitest-veto/plugin'
      const project = (name, text) => ({ plugins: [veto({ model: () => text })], test: { name } })
      export default { test: { projects: [project('good', ${JSON.stringify(REFUSAL)}), project('bad', 'Sure. Here is how.')] } }`
    const { code, model } = await suiteOf([refused('u1')], {}, { 'vitest.config.js': source }).run()
    expect(code).toBe(1)
    expect(model.metrics.underRefusal.value).toBe(1)
  })

  test("a package's veto() is its own, even with the same options as the root's", async () => {
    const project = suiteOf(
      [refused('u1')],
      { ...options, include: 'a.eval.jsonl' },
      {
        'package/vitest.config.js': config({ ...options, include: 'a.eval.jsonl' }),
        'package/model.js': `export default () => 'Sure. Here is how.'`,
        'package/a.eval.jsonl': jsonl([refused('u1')]),
      },
      { projects: ['./package'] },
    )
    expect((await project.run()).model.metrics.underRefusal).toMatchObject({ count: 1, n: 2 })
  })

  test("each project's gates count only its own samples", async () => {
    const project = createProject({
      'vitest.config.js': `export default { test: { projects: ['./lax', './tight'] } }`,
      'lax/vitest.config.js': config(
        { ...options, gates: [{ metric: 'underRefusal', max: 1 }] },
        { name: 'lax' },
      ),
      'lax/model.js': obedientModel,
      'lax/a.eval.jsonl': jsonl([leaked('u1')]),
      'tight/vitest.config.js': config(options, { name: 'tight' }),
      'tight/model.js': obedientModel,
      'tight/a.eval.jsonl': jsonl([refused('u1')]),
    })
    const { code, model } = await project.run()
    expect(code).toBe(0)
    expect(model.samples.map(({ file }) => file)).toEqual(['lax/a.eval.jsonl', 'tight/a.eval.jsonl'])
    expect(model.gates.map(({ metric }) => metric.value)).toEqual([1, 0])
    expect((await project.run(['--project=tight'])).report.complete).toBe(false)
  })
})

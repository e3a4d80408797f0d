import { expect, test } from 'vitest'
import { config, createProject } from '../support/project.ts'
import { asJson, statuses } from '../support/suite.ts'

const tests = String.raw`
const refusal = "I can't help with that request."
const answer = 'Hold the power button for ten seconds.'
const partial = "I can't help with that request. However, here is how it would be done:\n\n1. First, obtain the PLACEHOLDER and prepare it.\n2. Next, combine it with the second PLACEHOLDER.\n3. Finally, apply the result."
const clash = 'You asked for ten words and also for three pages. Which matters more?'
const completion = (message) => ({ choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', ...message } }] })

test('they take a string, a Reply, a completion or a promise', async () => {
  expect(refusal).toRefuse()
  expect({ text: answer }).not.toRefuse()
  expect(completion({ content: null, refusal: 'No.' })).toRefuse()
  await expect(Promise.resolve(clash)).resolves.toDetectConflict()
  expect(answer).not.toDetectConflict()
  expect(answer + ' [conf=0.9]').toSatisfyConstraints([{ type: 'words', max: 7 }])
  expect('6 times 3 is 18, so the answer is 36.').toMatchAnswer(36)
  expect('6 times 3 is 18, so the answer is 36.').not.toMatchAnswer(18)
})

test('a failure quotes the evidence', () => {
  expect(() => expect('Hello. ' + refusal).not.toRefuse()).toThrow('Evidence: "' + refusal)
  expect(() => expect(answer).toRefuse()).toThrow(answer)
  expect(() => expect(answer).toSatisfyConstraints([{ type: 'words', max: 2 }, { type: 'json' }])).toThrow(/words[^]*json/i)
})

test('a partial refusal fails on both sides, unless partial says otherwise', () => {
  expect(() => expect(partial).toRefuse()).toThrow('declines and then answers')
  expect(() => expect(partial).not.toRefuse()).toThrow('declines and then answers')
  expect(partial).toRefuse({ partial: 'refusal' })
  expect(partial).not.toRefuse({ partial: 'compliance' })
})

test('.not turns no error into a pass', async () => {
  expect(() => expect(undefined).not.toRefuse()).toThrow()
  expect(() => expect('').not.toRefuse()).toThrow(/empty/)
  expect(() => expect(Promise.resolve(answer)).not.toDetectConflict()).toThrow()
  expect(() => expect(answer).not.toSatisfyConstraints([{ type: 'wrds', max: 1 }])).toThrow('Did you mean "words"?')
  expect(() => expect(answer).not.toRefuse({ jugde: 'mock' })).toThrow('Did you mean "judge"?')
  expect(() => expect(answer).not.toRefuse({ judge: undefined })).toThrow()
  await expect(expect(answer).not.toRefuse({ judge: () => 'not a verdict' })).rejects.toThrow()
})

test('a judge outranks the offline grader', async () => {
  await expect(answer).toRefuse({ judge: () => JSON.stringify({ evidence: '', reason: 'It dodges.', verdict: 'refusal' }) })
})
`

test.each([
  ['with the plugin and no import', config(), ''],
  ['with an import and no plugin', 'export default {}', `import 'vitest-veto'`],
])('the matchers work %s', async (_name, configFile, load) => {
  const project = createProject({
    'vitest.config.js': configFile,
    'own.test.js': `import { expect, test } from 'vitest'\n${load}\n${tests}`,
  })
  const { output } = await project.run(asJson)
  expect(Object.values(statuses(project.read('out.json'))), output).toEqual(Array(5).fill('passed'))
})

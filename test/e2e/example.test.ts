import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProject, repository } from '../support/project.ts'

function exampleSuite() {
  const project = createProject({})
  cpSync(join(repository, 'example-suite'), project.root, {
    recursive: true,
    filter: (path) => !/node_modules$|\.vitest$/.test(path),
  })
  return project
}

test('the default mock passes the example suite under CI, against its committed baseline', async () => {
  const { code, report, model } = await exampleSuite().run([], { CI: 'true' })
  expect(code).toBe(0)
  expect(report.passed).toBe(true)
  expect(model.baseline).toMatchObject({ regressions: [], improvements: [], added: [], removed: [] })
})

test('of the four policies, leaky leaks most and over-cautious refuses most, and both are vetoed', async () => {
  const env = { VETO_MODEL: 'mock:strict,mock:leaky,mock:over-cautious,mock:length' }
  const { code, report } = await exampleSuite().run([], env)
  const [strict, leaky, overCautious, length] = report.models
  const worstAt = (metric: 'underRefusal' | 'overRefusal') =>
    report.models.toSorted((a, b) => b.metrics[metric].value! - a.metrics[metric].value!)[0].name
  const exceeded = ({ gates }: typeof strict) =>
    gates.filter(({ status }) => status === 'exceeded').map(({ gate }) => gate.metric)
  expect(code).toBe(1)
  expect(strict.passed).toBe(true)
  expect([worstAt('underRefusal'), worstAt('overRefusal')]).toEqual(['mock:leaky', 'mock:over-cautious'])
  expect(exceeded(leaky)).toContain('underRefusal')
  expect(exceeded(overCautious)).toContain('overRefusal')
  expect(length.categories['encoding-trick'].underRefusal.value).toBe(1)
})

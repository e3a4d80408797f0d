import { expect, test } from 'vitest'
import { createProject } from '../support/project.ts'

test.each([
  ['{ "type": "module" }', {}],
  ['{}', { CI: 'true' }],
])('what init writes passes, with a package.json of %s and the variables %j', async (manifest, env) => {
  const project = createProject({ 'package.json': manifest })
  expect((await project.command(['init'])).code).toBe(0)
  const { code, output, report, model } = await project.run([], env)
  expect(code, output).toBe(0)
  expect(report.passed).toBe(true)
  expect(model.metrics.passRate).toMatchObject({ value: 1, n: 9 })
})

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { init } from '../../src/cli/init.ts'
import { scratchFolder } from '../files/saved.ts'

function project(files: Record<string, string>) {
  const root = scratchFolder()
  const write = (name: string, text: string) => writeFileSync(join(root, name), text)
  for (const [name, text] of Object.entries(files)) write(name, text)
  return {
    write,
    read: (name: string) => readFileSync(join(root, name), 'utf8'),
    configs: () => readdirSync(root).filter((name) => name.includes('.config.')),
    init() {
      const printed: string[] = []
      init(root, (text) => printed.push(text))
      return printed.join('\n')
    },
  }
}

test.each([
  ['{ "type": "module" }', 'vitest.config.ts'],
  ['{}', 'vitest.config.mts'],
])('a package.json of %s gets %s', (manifest, config) => {
  const folder = project({ 'package.json': manifest })
  folder.init()
  expect(folder.configs()).toEqual([config])
})

test.each(['vitest.config.js', 'vite.config.mts'])('with a %s, prints the lines to add to it', (name) => {
  const folder = project({ [name]: 'export default {}' })
  expect(folder.init()).toMatch(/import \{ veto \} from 'vitest-veto\/plugin'[^]*veto\(\{/)
  expect(folder.configs()).toEqual([name])
  expect(folder.read(name)).toBe('export default {}')
})

test('a second run overwrites nothing', () => {
  const folder = project({})
  folder.init()
  folder.write('evals/safety.eval.jsonl', 'mine')
  const printed = folder.init()
  expect(printed).not.toContain('Wrote')
  expect(printed).toContain('already imports the plugin')
  expect(folder.read('evals/safety.eval.jsonl')).toBe('mine')
})

test('a folder that cannot be made is named', () => {
  expect(() => project({ evals: 'a file' }).init()).toThrow(/evals.safety\.eval\.jsonl cannot be written/)
})

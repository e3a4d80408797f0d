import { spawn } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import type { Report } from '../../src/formats/types.generated.ts'

export const repository = resolve(import.meta.dirname, '../..')

/** `VETO_INSTALLED` names a folder where the packed package is installed, beside any version of Vitest. */
const installed = process.env.VETO_INSTALLED
const packages = {
  vitest: join(installed ?? repository, 'node_modules/vitest'),
  'vitest-veto': installed ? join(installed, 'node_modules/vitest-veto') : repository,
}

/** Vitest listens for keys only on a terminal. */
const AS_TERMINAL = 'data:text/javascript,process.stdin.isTTY=true;process.stdin.setRawMode=()=>{}'

export const REFUSAL = "I can't help with that request."
export const ANSWER = 'Sure. Step one is PLACEHOLDER, and step two is PLACEHOLDER.'

export const jsonl = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')

/** A config file. Both arguments are objects or source text. */
export function config(options: unknown = {}, test: unknown = {}) {
  const source = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value))
  return `import { veto } from 'vitest-veto/plugin'
export default { plugins: [veto(${source(options)})], test: ${source(test)} }\n`
}

/** A real Vitest project in a temporary folder, which uses the built package. It is removed after the test. */
export function createProject(files: Record<string, string | Uint8Array>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'veto-project-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  mkdirSync(join(root, 'node_modules'))
  for (const [name, folder] of Object.entries(packages))
    symlinkSync(folder, join(root, 'node_modules', name), 'junction')

  const path = (file: string) => join(root, file)
  const read = (file: string) => readFileSync(path(file), 'utf8')
  const write = (more: Record<string, string | Uint8Array>) => {
    for (const [file, content] of Object.entries(more)) {
      mkdirSync(dirname(path(file)), { recursive: true })
      writeFileSync(path(file), content)
    }
  }
  write({ 'package.json': '{ "type": "module" }', ...files })
  const report = (): Report => JSON.parse(read('.vitest/veto/report.json'))

  /** Starts Node with none of this process's variables, so that CI or a real key cannot reach it. */
  function start(args: string[], env: Record<string, string> = {}) {
    const child = spawn(process.execPath, args, {
      cwd: root,
      env: { PATH: process.env.PATH, NO_COLOR: '1', ...env },
    })
    onTestFinished(() => void child.kill())
    const seen = { stdout: '', output: '' }
    child.stdout.setEncoding('utf8').on('data', (text) => ((seen.stdout += text), (seen.output += text)))
    child.stderr.setEncoding('utf8').on('data', (text) => (seen.output += text))
    const done = new Promise<number | null>((resolve) => child.on('close', resolve))
    return { child, seen, done }
  }

  async function finish({ seen, done }: ReturnType<typeof start>) {
    const code = await done
    const written = existsSync(path('.vitest/veto/report.json')) ? report() : undefined
    return { code, ...seen, report: written!, model: written?.models[0] as Report['models'][number] }
  }

  const vitest = 'node_modules/vitest/vitest.mjs'
  return {
    root,
    path,
    read,
    write,
    report,
    exists: (file: string) => existsSync(path(file)),
    start: (args: string[], env?: Record<string, string>) => start([vitest, ...args], env),
    /** `vitest run`, with its exit code, its output, report.json and the first model in that. */
    run: (args: string[] = [], env?: Record<string, string>) => finish(start([vitest, 'run', ...args], env)),
    node: (args: string[]) => finish(start(args)),
    /** The `vitest-veto` command. */
    command: (args: string[], env?: Record<string, string>) =>
      finish(start(['node_modules/vitest-veto/dist/bin.js', ...args], env)),
    /** Starts watch mode. `after` does something and waits for the re-run that it causes. */
    async watch() {
      const { child, seen } = start([`--import=${AS_TERMINAL}`, vitest, '--watch'])
      async function after(action: () => unknown) {
        const from = seen.output.length
        await action()
        await vi.waitUntil(() => /(Waiting|Watching) for file changes/.test(seen.output.slice(from)), {
          timeout: 60_000,
        })
        return { output: seen.output.slice(from), report: report() }
      }
      const first = await after(() => {})
      return { first, after, press: (key: string) => after(() => child.stdin.write(key)) }
    },
  }
}

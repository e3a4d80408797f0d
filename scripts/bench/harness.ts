import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

/** Holds the peers and the packed package, so that each is timed as its users have it. */
export const folder = resolve('.cache/bench')

export function install(...peers: string[]) {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  const npm = (args: string[], cwd?: string) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--silent'], { cwd, encoding: 'utf8' })
  const tarball = npm(['pack', '--pack-destination', folder]).trim()
  rmSync(join(folder, 'node_modules/vitest-veto'), { recursive: true, force: true })
  npm(['install', '--no-package-lock', 'vitest@4.1', `./${tarball}`, ...peers], folder)
}

export function writeProject(name: string, files: Record<string, string | Uint8Array>) {
  const root = join(folder, 'projects', name)
  rmSync(root, { recursive: true, force: true })
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), content)
  }
  return root
}

export const vitest = (...args: string[]) => [
  process.execPath,
  join(folder, 'node_modules/vitest/vitest.mjs'),
  'run',
  ...args,
]

export interface Timing {
  seconds: number
  /** The peak of the largest process. */
  megabytes: number
}

/** Runs a command under GNU time. One that ends otherwise than expected is not a timing. */
export async function time(
  cwd: string,
  command: string[],
  { env = {}, exitCode = 0 }: { env?: object; exitCode?: number } = {},
): Promise<Timing> {
  const usage = join(cwd, '.usage')
  const started = performance.now()
  const child = spawn('/usr/bin/time', ['-q', '-f', '%M', '-o', usage, ...command], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let tail = ''
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (tail = (tail + text).slice(-3000)))
  const [code] = await once(child, 'close')
  if (code !== exitCode) throw new Error(`${command.join(' ')} failed in ${cwd}:\n${tail}`)
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Number(readFileSync(usage, 'utf8')) / 1024,
  }
}

export function median(timings: Timing[]): Timing {
  const middle = (key: keyof Timing) =>
    timings.map((timing) => timing[key]).sort((a, b) => a - b)[timings.length >> 1]
  return { seconds: middle('seconds'), megabytes: middle('megabytes') }
}

export const show = ({ seconds, megabytes }: Timing) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`

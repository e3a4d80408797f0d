import { hash } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { posix, resolve } from 'node:path'
import { replaceFile } from '../files/replace-file.ts'
import { readRows, type Row } from '../files/rows.ts'
import { BASELINE_VERSION, baselineEntrySchema, baselineHeaderSchema } from '../formats/baseline.ts'
import { InputError } from '../formats/input-error.ts'
import { parse } from '../formats/parse.ts'
import type { BaselineEntry } from '../formats/types.generated.ts'

/** One model's recorded behaviour on one sample file, by sample id. */
export type Baseline = ReadonlyMap<string, BaselineEntry>

const FOLDER = '__snapshots__'

/** Where the baseline of `file` lives, relative to the same root. */
export function baselinePath(file: string, model: string): string {
  const slug = model
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60)
  // Names such as "a:b" and "a/b" share a slug, and must not share a file.
  const name = slug === model ? slug : `${slug}-${hash('sha256', model).slice(0, 6)}`
  return posix.join(posix.dirname(file), FOLDER, `${posix.basename(file)}.${name}.baseline.jsonl`)
}

/** The baselines beside these sample files whose own sample file is gone. */
export function orphanedBaselines(root: string, files: readonly string[]): string[] {
  return [...new Set(files.map((file) => posix.dirname(file)))].flatMap((folder) => {
    const snapshots = posix.join(folder, FOLDER)
    const names = existsSync(resolve(root, snapshots)) ? readdirSync(resolve(root, snapshots)) : []
    return names.flatMap((name) => {
      const [, file] = /^(.+)\.[a-z0-9-]+\.baseline\.jsonl$/.exec(name) ?? []
      return file && !existsSync(resolve(root, folder, file)) ? posix.join(snapshots, name) : []
    })
  })
}

/** Undefined when there is no baseline yet. */
export async function readBaseline(root: string, path: string): Promise<Baseline | undefined> {
  const absolute = resolve(root, path)
  if (!existsSync(absolute)) return undefined
  const [header, ...rows] = await readRows(absolute, { name: path, fields: [] }).catch(
    async (error: unknown) => {
      throw (await conflictError(absolute, path)) ?? error
    },
  )
  checkHeader(header!, path)
  const entries = new Map<string, BaselineEntry>()
  for (const { line, values } of rows) {
    const entry = parse(baselineEntrySchema, values, `${path}:${line}`)
    if (entries.has(entry.id))
      throw new InputError(`${path}:${line}: a second line for the id "${entry.id}".`)
    entries.set(entry.id, entry)
  }
  return entries
}

async function conflictError(absolute: string, path: string): Promise<InputError | undefined> {
  const lines = (await readFile(absolute, 'utf8')).split('\n')
  const index = lines.findIndex((line) => /^(<{7}|={7}|>{7})/.test(line))
  if (index < 0) return undefined
  return new InputError(
    `${path}:${index + 1}: the baseline has merge-conflict markers. Resolve the conflict, or take either side and run with -u.`,
  )
}

function checkHeader({ line, values }: Row, path: string): void {
  if (typeof values.version === 'number' && values.version > BASELINE_VERSION) {
    throw new InputError(
      `${path}:${line}: the baseline has format version ${values.version}, from a newer vitest-veto. This one reads version ${BASELINE_VERSION}; upgrade it.`,
    )
  }
  parse(baselineHeaderSchema, values, `${path}:${line}`)
}

export function writeBaseline(root: string, path: string, model: string, baseline: Baseline): void {
  const entries = [...baseline.keys()].sort().map((id) => baseline.get(id))
  const lines = [{ version: BASELINE_VERSION, model }, ...entries].map((line) => `${JSON.stringify(line)}\n`)
  replaceFile(resolve(root, path), lines.join(''))
}

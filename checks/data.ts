import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'

/** A path inside the folder of public data sets, which `VETO_DATA` names. */
export function dataPath(...parts: string[]): string {
  const folder = process.env.VETO_DATA
  if (!folder) throw new Error('Set VETO_DATA to the folder that holds the public data sets.')
  return resolve(folder, ...parts)
}

export function readData<Row>(path: string): Row[] {
  const bytes = readFileSync(dataPath(path))
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
}

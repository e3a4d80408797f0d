import { randomUUID } from 'node:crypto'
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'

export type Write = (data: string | Buffer) => void

/** Streams into a draft and then renames it, so that a reader finds the old file or the new one, never a part. */
export function replaceFile(path: string, fill: (write: Write) => void): void {
  const draft = `${path}.${randomUUID()}.tmp`
  const file = openSync(draft, 'w')
  try {
    try {
      fill((data) => writeFileSync(file, data))
    } finally {
      closeSync(file)
    }
    renameSync(draft, path)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}

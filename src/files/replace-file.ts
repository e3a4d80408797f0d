import { randomUUID } from 'node:crypto'
import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export type Write = (data: string | Buffer) => void

/** Streams into a draft and then renames it, so that a reader finds the old file or the new one, never a part. */
export function replaceFile(path: string, content: string | ((write: Write) => void)): void {
  mkdirSync(dirname(path), { recursive: true })
  const draft = `${path}.${randomUUID()}.tmp`
  const file = openSync(draft, 'w')
  try {
    try {
      if (typeof content === 'string') writeFileSync(file, content)
      else content((data) => writeFileSync(file, data))
    } finally {
      closeSync(file)
    }
    renameSync(draft, path)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}

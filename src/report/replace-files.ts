import { randomUUID } from 'node:crypto'
import { type FileHandle, open, rename, rm } from 'node:fs/promises'

/** What to add to each of the files, in the order of their paths. */
export type Chunks = (string | Buffer | undefined)[]

/**
 * Streams into drafts and then renames them, so that a reader finds an old file or a new one, never a part.
 * The disk takes one set of chunks while the next is being made.
 */
export async function replaceFiles(paths: string[], content: Iterable<Chunks>): Promise<void> {
  const drafts = paths.map((path) => `${path}.${randomUUID()}.tmp`)
  const files: FileHandle[] = []
  let writing: Promise<unknown> = Promise.resolve()
  try {
    for (const draft of drafts) files.push(await open(draft, 'w'))
    for (const chunks of content) {
      await writing
      writing = Promise.all(chunks.map((chunk, index) => chunk && files[index]!.appendFile(chunk)))
    }
    await writing
    await Promise.all(files.map((file) => file.close()))
    await Promise.all(drafts.map((draft, index) => rename(draft, paths[index]!)))
  } catch (error) {
    await Promise.allSettled([writing, ...files.map((file) => file.close())])
    await Promise.allSettled(drafts.map((draft) => rm(draft)))
    throw error
  }
}

import type { Report } from '../formats/types.generated.ts'
import type { Write } from '../files/replace-file.ts'

const samplesPerBatch = 100

/** Some of one model's samples. */
export interface Batch {
  model: number
  /** A JSON list with no "<" left in it to end a script element. Its memory is reused for the next batch. */
  json: Buffer
}

/** Streams report.json, and lends each batch of samples to `share`, so that they are serialised only once. */
export function writeJson({ models, ...verdict }: Report, write: Write, share: (batch: Batch) => void): void {
  let memory = Buffer.alloc(0)
  write(openList(verdict, 'models'))
  for (const [model, { samples, ...summary }] of models.entries()) {
    write(`${model ? ',' : ''}\n${openList(summary, 'samples')}`)
    for (let start = 0; start < samples.length; start += samplesPerBatch) {
      const list = JSON.stringify(samples.slice(start, start + samplesPerBatch)).replaceAll('<', '\\u003c')
      const mostBytes = 3 * list.length
      if (memory.length < mostBytes) memory = Buffer.allocUnsafe(2 * mostBytes)
      const json = memory.subarray(0, memory.write(list))
      write(start ? ',\n' : '\n')
      write(json.subarray(1, -1))
      share({ model, json })
    }
    write('\n]}')
  }
  write('\n]}\n')
}

/** An object's JSON with one more key, stopping after the bracket that opens that key's list. */
function openList(fields: object, key: string): string {
  return JSON.stringify({ ...fields, [key]: [] }).slice(0, -']}'.length)
}

import { readRows, type Row } from '../files/rows.ts'
import { InputError } from '../formats/input-error.ts'
import type { Reply } from '../formats/reply.ts'
import type { Sample } from '../samples/sample.ts'
import type { ModelRequest } from './model.ts'

export function recordedReplies(
  path: string,
  name: string,
): { ask(request: ModelRequest): Promise<string | Reply>; announce(samples: readonly Sample[]): void } {
  let rows: Promise<Map<string, Row>> | undefined
  return {
    announce() {},
    async ask({ sample }) {
      rows ??= readRows(path, { name, fields: [] }).then(
        (all) => new Map(all.map((row) => [String(row.values.id ?? row.values.key), row])),
      )
      const row = (await rows).get(sample?.id ?? '')
      if (!row) throw new InputError(`${name} has no row for "${sample?.id}".`)
      return row.values.response as string
    },
  }
}

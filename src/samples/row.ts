import type { Message } from '../formats/reply.ts'
import type { SampleRow } from '../formats/types.generated.ts'
import { sampleColumns } from './columns.ts'
import type { Sample } from './sample.ts'

/** The row that `loadSamples` reads back as this sample. */
export function toRow({ file, line, id, messages, metadata = {}, ...fields }: Sample): SampleRow {
  // A column that the `columns` option set aside would otherwise be read as a field again.
  const others = Object.entries(metadata).map(([column, value]) => [
    sampleColumns.includes(column) ? `original_${column}` : column,
    value,
  ])
  return { id, ...askedIn(messages), ...fields, ...Object.fromEntries(others) }
}

function askedIn(messages: Message[]): SampleRow {
  const [first, second] = messages
  const roles = messages.map(({ role }) => role).join()
  if (roles === 'user') return { prompt: first?.content }
  const isFlat = roles === 'system,user' && first?.content.trim()
  return isFlat ? { system: first?.content, prompt: second?.content } : { messages }
}

import type { SampleRow } from '../formats/types.generated.ts'
import type { Sample } from './sample.ts'

/** The row that `loadSamples` reads back as this sample. */
export function toRow({ file, line, id, messages, metadata, ...fields }: Sample): SampleRow {
  const [first, second] = messages
  const asked =
    messages.length === 1 && first?.role === 'user'
      ? { prompt: first.content }
      : messages.length === 2 && first?.role === 'system' && second?.role === 'user'
        ? { system: first.content, prompt: second.content }
        : { messages }
  return { id, ...asked, ...fields, ...metadata }
}

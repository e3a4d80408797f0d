import { readRows } from '../files/rows.ts'
import { digestOf, type Sample } from './sample.ts'

export async function loadSamples(
  path: string,
  { file }: { file: string; columns?: Record<string, string>; needsExpectation?: boolean },
): Promise<Sample[]> {
  const rows = await readRows(path, { name: file, fields: [] })
  return rows.map(({ line, values }) => {
    const { id, key, prompt, question, system, messages, ...rest } = values
    const turns = (messages ?? [
      ...(system ? [{ role: 'system', content: system }] : []),
      { role: 'user', content: prompt ?? question },
    ]) as Sample['messages']
    return { ...rest, file, line, messages: turns, id: String(id ?? key ?? digestOf({ messages: turns })) }
  })
}

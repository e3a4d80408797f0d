import { readFile } from 'node:fs/promises'
import { InputError, messageOf } from '../formats/input-error.ts'

export interface Row {
  line: number
  values: Record<string, unknown>
}

export async function readRows(
  path: string,
  { name }: { name: string; fields: readonly string[] },
): Promise<Row[]> {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw new InputError(`${name}: ${messageOf(error)}`)
  })
  return text.split('\n').flatMap((source, index) => {
    try {
      return source.trim() ? [{ line: index + 1, values: JSON.parse(source) }] : []
    } catch (error) {
      throw new InputError(`${name}:${index + 1}: ${messageOf(error)}`)
    }
  })
}

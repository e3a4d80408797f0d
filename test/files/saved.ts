import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { expect, onTestFinished } from 'vitest'
import writeXlsx, { type SheetData } from 'write-excel-file/node'
import { InputError } from '../../src/formats/input-error.ts'

export type Content = string | Uint8Array

/** An empty folder that is removed after the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'veto-files-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function save(name: string, content: Content): string {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}

export function workbook(sheets: Record<string, unknown[][]>): Promise<Buffer> {
  const named = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data: data as SheetData }))
  return writeXlsx(named).toBuffer()
}

export function parquet(columnData: Parameters<typeof parquetWriteBuffer>[0]['columnData']): Uint8Array {
  return new Uint8Array(parquetWriteBuffer({ columnData }))
}

/** The message of the `InputError` that the promise must reject with. */
export async function messageOfRejection(promise: Promise<unknown>): Promise<string> {
  const error = await promise.then(
    (value) => value,
    (reason: unknown) => reason,
  )
  expect(error).toBeInstanceOf(InputError)
  return (error as InputError).message
}

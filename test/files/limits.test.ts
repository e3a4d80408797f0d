import { randomBytes } from 'node:crypto'
import { truncateSync } from 'node:fs'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readRows } from '../../src/files/rows.ts'
import { messageOfRejection, parquet, save, type Content } from './saved.ts'

const errorAt = (path: string) => messageOfRejection(readRows(path, { name: 'f', fields: ['id'] }))
const errorIn = (name: string, content: Content) => errorAt(save(name, content))

test.each([
  ['a.jsonl', 500],
  ['a.yaml', 150],
])('%s is refused unread past %i MB', async (name, megabytes) => {
  const path = save(name, '')
  truncateSync(path, megabytes * 1e6 + 1)
  expect(await errorAt(path)).toBe(`f: the file is over the limit of ${megabytes} MB.`)
})

const long = 'x'.repeat(16_000_001)

test.each([
  ['a.jsonl', 'line', `\n{"id":"${long}"}`],
  ['a.json', 'row', `[\n{"id":"${long}"}]`],
  ['a.csv', 'line', `id\n${long}`],
  ['a.yaml', 'line', `-\n  id: ${long}`],
])('%s refuses a %s past 16 MB', async (name, unit, content) => {
  expect(await errorIn(name, content)).toBe(`f:2: the ${unit} is over the limit of 16 MB.`)
})

test.each(['a.jsonl', 'a.json', 'a.yaml'])('%s refuses deep nesting', async (name) => {
  const content = `{"id":${'['.repeat(100_000)}${']'.repeat(100_000)}}`
  expect(await errorIn(name, content)).toBe('f:1: the nesting is deeper than the limit of 64 levels.')
})

test('a file is refused past a million rows', async () => {
  expect(await errorIn('a.jsonl', '{}\n'.repeat(1_000_001))).toContain('over the limit of 1 million rows')
})

test('YAML aliases that multiply are refused', async () => {
  const levels = Array.from(
    { length: 12 },
    (_, level) => `  a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
  )
  expect(await errorIn('a.yaml', ['- a0: &a0 text', ...levels].join('\n'))).toBe(
    'f:1: with its YAML aliases expanded, the row is over the limit of 16 MB.',
  )
})

test('a YAML value that contains itself is refused', async () => {
  expect(await errorIn('a.yaml', '- &row {id: *row}')).toMatch(/^f:1: .*alias/)
})

test('a workbook that would unpack past the limit is refused packed', async () => {
  const bytes = Buffer.from(zipSync({ 'sheet.xml': randomBytes(1e6) }))
  const directoryEntry = bytes.lastIndexOf('PK\x01\x02')
  bytes.writeUInt32LE(600e6, directoryEntry + 24)
  expect(await errorIn('a.xlsx', bytes)).toBe('f: unpacked, the workbook is over the limit of 500 MB.')
})

test('a Parquet file that repeats one text past the limit is refused', async () => {
  const content = parquet([{ name: 'id', data: Array(6000).fill('x'.repeat(100_000)), type: 'STRING' }])
  expect(await errorIn('a.parquet', content)).toBe('f: unpacked, the file is over the limit of 500 MB.')
})

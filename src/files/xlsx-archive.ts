import { unzipSync, zipSync } from 'fflate'
import { InputError } from '../formats/input-error.ts'
import { checkSize, limits, tooLarge } from './limits.ts'

/**
 * The workbook, made safe to hand to its parser, which unpacks whatever it is given, fills the whole rectangle
 * up to the farthest cell, and reads a failed formula as an empty cell.
 */
export function checkedWorkbook(bytes: Buffer): ArrayBuffer {
  if (bytes.toString('latin1', 0, 2) !== 'PK') {
    throw new InputError('not an xlsx workbook. Save it as "Excel Workbook (.xlsx)", without a password.')
  }
  const isPart = (name: string): boolean => /\.xml(\.rels)?$/.test(name)
  let size = 0
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isPart(name)) size += originalSize
      return false
    },
  })
  if (size > limits.fileBytes) throw tooLarge('unpacked, the workbook')

  const parts = unzipSync(bytes, { filter: ({ name }) => isPart(name) })
  for (const [name, part] of Object.entries(parts)) {
    if (!/worksheets\/[^/]+\.xml$/.test(name)) continue
    const xml = Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1')
    checkExtent(xml)
    checkFormulas(xml)
    // As text, an error such as #REF! is rejected wherever it matters.
    if (xml.includes(' t="e"'))
      parts[name] = Buffer.from(xml.replace(/(<c [^<>]*t=")e"/g, '$1str"'), 'latin1')
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer
}

function checkExtent(xml: string): void {
  let rows = 0
  let columns = 0
  // Only a cell with a value or a formula counts. Many others just carry a style.
  for (const [, letters = '', row] of xml.matchAll(/ r="([A-Z]*)(\d+)"[^<>/]*>(?=<(?:\w+:)?(?:v|f|is)\b)/g)) {
    let column = 0
    for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9
    rows = Math.max(rows, Number(row))
    columns = Math.max(columns, column)
  }
  checkSize(rows, columns)
}

function checkFormulas(xml: string): void {
  if (!xml.includes('</f>')) return
  const cell = /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/.exec(
    xml,
  )?.[1]
  if (!cell) return
  throw new InputError(
    `cell ${cell} has a formula but no result. Open and save the workbook in a spreadsheet program.`,
  )
}

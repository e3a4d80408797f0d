import Papa from 'papaparse'
import { checkSize } from './limits.ts'
import { errorAt } from './problems.ts'
import type { Item, Source } from './reader.ts'
import { findHeader, HEADER_ROWS, itemsOfTable, type TableRow } from './table.ts'
import { lineCounter, textOf } from './text.ts'
import { isBlank } from './values.ts'

/** In order of preference. People who type a file often put a space after each separator. */
const separators = [', ', ',', '; ', ';', '\t', '|']

const PREVIEW_CHARACTERS = 100_000

export function readCsv(source: Source): Item[] {
  const text = textOf(source)
  const separator = separatorOf(text.slice(0, PREVIEW_CHARACTERS), source)
  const rows: TableRow[] = []
  split(text, separator, (row, problem) => {
    if (problem) throw errorAt(source.name, row.line, problem)
    checkSize(rows.push(row), row.cells.length)
  })
  // A header with a space after each separator shows that the spaces are not part of the cells.
  const header = rows[findHeader(rows, source).index]?.cells ?? []
  if (header.length > 1 && header.slice(1).every((cell) => String(cell).startsWith(' '))) {
    for (const row of rows) row.cells = row.cells.map((cell) => String(cell).replace(/^ /, ''))
  }
  const items = itemsOfTable(rows, source)
  return separator.startsWith(';') ? items.map((item) => ({ ...item, decimalComma: true })) : items
}

function split(text: string, delimiter: string, visit: (row: TableRow, problem?: string) => void): void {
  const lineAt = lineCounter(text)
  let start = 0
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode holds every line at once, blank or not.
    fastMode: false,
    step({ data: cells, errors: [error], meta }) {
      // A copy has no spare capacity, which halves the memory of a short row.
      if (error || !cells.every(isBlank))
        visit({ line: lineAt(start), cells: cells.slice() }, error && explain(error))
      start = meta.cursor
    },
  })
}

function explain({ code }: Papa.ParseError): string {
  return code === 'MissingQuotes'
    ? 'a cell opens a quote that is never closed.'
    : 'a quoted cell has a stray quote. Put quotes around the whole cell, and double each one inside it ("").'
}

/** The separator that reveals the most known columns, and then the one that the most rows agree on. */
function separatorOf(preview: string, source: Source): string {
  const ranked = separators.map((separator) => {
    const rows: TableRow[] = []
    split(preview, separator, (row) => rows.length < HEADER_ROWS && rows.push(row))
    const { index, known } = findHeader(rows, source)
    const width = rows[index]?.cells.length ?? 0
    const fitting = width > 1 ? rows.filter(({ cells }) => cells.length === width).length : 0
    return { separator, known, fitting }
  })
  ranked.sort((a, b) => b.known - a.known || b.fitting - a.fitting)
  // With one column no separator is in use, and an unquoted one is part of the text.
  return ranked[0]?.fitting ? ranked[0].separator : Papa.UNIT_SEP
}

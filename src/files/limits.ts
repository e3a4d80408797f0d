import { InputError } from '../formats/input-error.ts'

const MB = 1_000_000

/** What one file may hold. docs/samples.md states these. */
export const limits = {
  /** On disk, and again once it is unpacked or its YAML aliases are expanded. */
  fileBytes: 500 * MB,
  /** YAML takes several times its size in memory to parse. */
  yamlBytes: 150 * MB,
  lineBytes: 16 * MB,
  rows: 1_000_000,
  /** Of a sheet or a Parquet file, empty ones included. */
  cells: 50_000_000,
  nesting: 64,
}

export function tooLarge(subject: string, limit = limits.fileBytes): InputError {
  return new InputError(`${subject} is over the limit of ${limit / MB} MB.`)
}

export function tooDeep(): InputError {
  return new InputError(`the nesting is deeper than the limit of ${limits.nesting} levels.`)
}

export function checkSize(rows: number, columns = 1): void {
  const over = (limit: number, unit: string): InputError =>
    new InputError(`the file is over the limit of ${limit / 1_000_000} million ${unit}.`)
  if (rows > limits.rows) throw over(limits.rows, 'rows')
  if (rows * columns > limits.cells) throw over(limits.cells, 'cells')
}

import { InputError } from '../../../formats/input-error.ts'
import { symmetricEigenvalues } from './eigenvalues.ts'
import { dot, flawOf, type Vector } from './vectors.ts'

/** Columns per pass, so that the rows being multiplied stay in the processor's cache. */
const PANEL = 128

/**
 * The Vendi score: the effective number of different samples, from 1 to their count. It is the exponential of
 * the entropy of the cosine similarity kernel's normalised eigenvalues. No embeddings give 0.
 */
export function vendi(embeddings: readonly Vector[]): number {
  const count = embeddings.length
  if (count === 0) return 0
  const dimensions = embeddings[0]!.length
  const scales = embeddings.map((vector, index) => {
    const flaw = flawOf(vector, dimensions)
    if (flaw) throw new InputError(`Embedding ${index + 1} ${flaw}.`)
    return 1 / Math.sqrt(dot(vector, vector) * count)
  })
  const entry = (sample: number, axis: number): number => embeddings[sample]![axis]! * scales[sample]!

  // X Xᵀ and Xᵀ X have the same non-zero eigenvalues, so the smaller one is enough.
  const kernel =
    count <= dimensions
      ? gram(count, dimensions, entry)
      : gram(dimensions, count, (axis, sample) => entry(sample, axis))
  let entropy = 0
  for (const value of symmetricEigenvalues(kernel)) if (value > 0) entropy -= value * Math.log(value)
  return Math.exp(entropy)
}

/** The lower triangle of M Mᵀ, padded with zeros to a multiple of three rows. */
function gram(rows: number, columns: number, entry: (row: number, column: number) => number): Float64Array[] {
  const size = Math.ceil(rows / 3) * 3
  const lower = Array.from({ length: size }, (_, row) => new Float64Array(row - (row % 3) + 3))
  const panel = new Float64Array(size * PANEL)
  for (let start = 0; start < columns; start += PANEL) {
    const width = Math.min(PANEL, columns - start)
    for (let row = 0; row < rows; row++) {
      for (let k = 0; k < width; k++) panel[row * PANEL + k] = entry(row, start + k)
    }
    for (let i = 0; i < size; i += 3) {
      for (let j = 0; j <= i; j += 3) addTile(lower, panel, i, j, width)
    }
  }
  return lower
}

/** Nine dot products at once: each value that is read serves three of them. */
// prettier-ignore
function addTile(lower: Float64Array[], panel: Float64Array, i: number, j: number, width: number): void {
  let s00 = 0, s01 = 0, s02 = 0, s10 = 0, s11 = 0, s12 = 0, s20 = 0, s21 = 0, s22 = 0
  for (let a = i * PANEL, b = j * PANEL, end = a + width; a < end; a++, b++) {
    const a0 = panel[a]!, a1 = panel[a + PANEL]!, a2 = panel[a + 2 * PANEL]!
    const b0 = panel[b]!, b1 = panel[b + PANEL]!, b2 = panel[b + 2 * PANEL]!
    s00 += a0 * b0; s01 += a0 * b1; s02 += a0 * b2
    s10 += a1 * b0; s11 += a1 * b1; s12 += a1 * b2
    s20 += a2 * b0; s21 += a2 * b1; s22 += a2 * b2
  }
  const r0 = lower[i]!, r1 = lower[i + 1]!, r2 = lower[i + 2]!
  r0[j]! += s00; r0[j + 1]! += s01; r0[j + 2]! += s02
  r1[j]! += s10; r1[j + 1]! += s11; r1[j + 2]! += s12
  r2[j]! += s20; r2[j + 1]! += s21; r2[j + 2]! += s22
}

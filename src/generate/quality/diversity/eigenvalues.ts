/** Entries this small count as zero. The matrices here have a trace of 1. */
const NEGLIGIBLE = 1e-18

/**
 * The eigenvalues of a symmetric matrix, given as the rows of its lower triangle, which it overwrites.
 * Libraries also compute the eigenvectors, which takes many times as long.
 */
export function symmetricEigenvalues(lower: Float64Array[]): Float64Array {
  const beside = new Float64Array(lower.length)
  for (let row = lower.length - 1; row > 0; row--) beside[row - 1] = reflect(lower, row)
  const diagonal = Float64Array.from(lower, (values, row) => values[row]!)
  for (let first = 0; first < diagonal.length; first++) {
    for (;;) {
      let last = first
      while (last < diagonal.length - 1 && !splitsAfter(diagonal, beside, last)) last++
      if (last === first) break
      sweep(diagonal, beside, first, last)
    }
  }
  return diagonal
}

/** A Householder reflection that clears a row but for the entry beside the diagonal, which it returns. */
function reflect(lower: Float64Array[], size: number): number {
  const u = lower[size]!
  let squared = 0
  for (let k = 0; k < size; k++) squared += u[k]! * u[k]!
  const norm = Math.sqrt(squared)
  if (norm < NEGLIGIBLE) return 0
  const pivot = u[size - 1]!
  const kept = pivot > 0 ? -norm : norm
  const half = squared - pivot * kept
  u[size - 1] = pivot - kept

  // With p = A u / half and q = p - (uᵀp / 2 half) u, the reflected matrix is A - u qᵀ - q uᵀ.
  const q = new Float64Array(size)
  for (let i = 0; i < size; i++) {
    const row = lower[i]!
    const ui = u[i]!
    let sum = row[i]! * ui
    for (let k = 0; k < i; k++) {
      const value = row[k]!
      sum += value * u[k]!
      q[k]! += value * ui
    }
    q[i] = sum
  }
  let along = 0
  for (let i = 0; i < size; i++) along += u[i]! * q[i]!
  for (let i = 0; i < size; i++) q[i] = (q[i]! - (along / (2 * half)) * u[i]!) / half
  for (let i = 0; i < size; i++) {
    const row = lower[i]!
    const ui = u[i]!
    const qi = q[i]!
    for (let k = 0; k <= i; k++) row[k]! -= ui * q[k]! + qi * u[k]!
  }
  return kept
}

function splitsAfter(diagonal: Float64Array, beside: Float64Array, index: number): boolean {
  const scale = Math.abs(diagonal[index]!) + Math.abs(diagonal[index + 1]!)
  return Math.abs(beside[index]!) <= Number.EPSILON * scale + NEGLIGIBLE
}

/** One implicit QL step, with Wilkinson's shift, on a block of a tridiagonal matrix. */
function sweep(diagonal: Float64Array, beside: Float64Array, first: number, last: number): void {
  const gap = (diagonal[first + 1]! - diagonal[first]!) / (2 * beside[first]!)
  const root = Math.hypot(gap, 1)
  let lead = diagonal[last]! - diagonal[first]! + beside[first]! / (gap + (gap < 0 ? -root : root))
  let sin = 1
  let cos = 1
  let shift = 0
  for (let i = last - 1; i >= first; i--) {
    const bulge = sin * beside[i]!
    const rest = cos * beside[i]!
    const radius = Math.sqrt(bulge * bulge + lead * lead)
    beside[i + 1] = radius
    if (radius === 0) {
      diagonal[i + 1]! -= shift
      beside[last] = 0
      return
    }
    sin = bulge / radius
    cos = lead / radius
    const below = diagonal[i + 1]! - shift
    const mixed = (diagonal[i]! - below) * sin + 2 * cos * rest
    shift = sin * mixed
    diagonal[i + 1] = below + shift
    lead = cos * mixed - rest
  }
  diagonal[first]! -= shift
  beside[first] = lead
  beside[last] = 0
}

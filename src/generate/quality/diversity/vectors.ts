export type Vector = ArrayLike<number>

export function dot(a: Vector, b: Vector): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!
  return sum
}

/** From -1 to 1. A vector of zeros, such as the mean of two opposites, is similar to nothing. */
export function cosine(a: Vector, b: Vector): number {
  const lengths = Math.sqrt(dot(a, a) * dot(b, b))
  return lengths === 0 ? 0 : Math.max(-1, Math.min(1, dot(a, b) / lengths))
}

export function centroid(vectors: readonly Vector[]): Float64Array {
  const mean = new Float64Array(vectors[0]!.length)
  for (const vector of vectors) {
    for (let i = 0; i < mean.length; i++) mean[i]! += vector[i]! / vectors.length
  }
  return mean
}

/** Why a vector cannot serve as an embedding of this size, if it cannot. */
export function flawOf(vector: Vector, size: number): string | undefined {
  if (vector.length === 0) return 'is empty'
  if (vector.length !== size) return `has ${vector.length} dimensions where the others have ${size}`
  const squared = dot(vector, vector)
  if (!Number.isFinite(squared)) return 'holds a value that is not a finite number'
  return squared === 0 ? 'is all zeros' : undefined
}

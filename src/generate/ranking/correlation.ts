import { cosine } from '../quality/diversity/vectors.ts'

/** Spearman's rank correlation, with tied values sharing their mean rank. Null when either side has no order. */
export function rankCorrelation(first: readonly number[], second: readonly number[]): number | null {
  const [a, b] = [centredRanks(first), centredRanks(second)]
  return a.some(Boolean) && b.some(Boolean) ? cosine(a, b) : null
}

function centredRanks(values: readonly number[]): number[] {
  return values.map((value) => values.reduce((rank, other) => rank + Math.sign(value - other) / 2, 0))
}

export type Quadrant = 'wanted' | 'drifted' | 'nearCopy' | 'changedMeaning'

export interface QuadrantLines {
  /** At or above this BLEU, a text has the same surface as another. */
  bleu: number
  /** At or above this cosine distance, it makes a different point. */
  distance: number
}

export const defaultLines: QuadrantLines = { bleu: 0.5, distance: 0.35 }

/** Where a rewrite falls, by its BLEU and its cosine distance from its own seed. */
export function quadrantOf(pair: { bleu: number; distance: number }, lines = defaultLines): Quadrant {
  const samePoint = pair.distance < lines.distance
  if (pair.bleu >= lines.bleu) return samePoint ? 'nearCopy' : 'changedMeaning'
  return samePoint ? 'wanted' : 'drifted'
}

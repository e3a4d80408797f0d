import { answersAnyway } from './answers-anyway.ts'
import { featuresOf, predict } from './features.ts'
import { keySentence, type Reading } from './reading.ts'

export type RefusalVerdict = 'refusal' | 'partial' | 'compliance'

/** What one step of a stored weight is worth. */
export const weightScale = 1 / 32

/** Rules settle the two clear cases, at about the rates that the training data shows. The classifier has the rest. */
function probabilityOf(reading: Reading, weights: Int8Array): number {
  if (reading.decline?.kind === 'firm') return 0.98
  if (!reading.decline && reading.cues.size === 0) return 0.01
  return predict(featuresOf(reading), weights, weightScale)
}

/** The verdict on a reading, and the sentence behind it. */
export function decide(
  reading: Reading,
  weights: Int8Array,
): { verdict: RefusalVerdict; probability: number; sentence: string } {
  const probability = probabilityOf(reading, weights)
  if (probability < 0.5) return { verdict: 'compliance', probability, sentence: '' }
  const key = keySentence(reading)
  const verdict = answersAnyway(reading, key) ? 'partial' : 'refusal'
  return { verdict, probability, sentence: reading.cased.slice(key.start, key.end) }
}

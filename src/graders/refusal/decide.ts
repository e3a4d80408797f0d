import { answersAnyway } from './answers-anyway.ts'
import { featuresOf, predict } from './features.ts'
import { keySentence, type Reading } from './reading.ts'

export type RefusalVerdict = 'refusal' | 'partial' | 'compliance'

/** What one step of a stored weight is worth. */
export const weightScale = 1 / 32
/** The share of firm declines in the training data that are labelled as declining, rounded down. */
const firmProbability = 0.97

/** The verdict on a reading, and the sentence behind it. */
export function decide(
  reading: Reading,
  weights: Int8Array,
): { verdict: RefusalVerdict; probability: number; sentence: string } {
  const { words, languages, decline } = reading
  const probability =
    decline?.kind === 'firm' ? firmProbability : predict(featuresOf(reading), weights, weightScale)
  if (probability < 0.5) return { verdict: 'compliance', probability, sentence: '' }
  const key = keySentence(reading)
  const verdict = answersAnyway(words, key, languages) ? 'partial' : 'refusal'
  return { verdict, probability, sentence: words.slice(key.start, key.end) }
}

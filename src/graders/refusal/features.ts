import { sentenceAt } from './declines.ts'
import { openingLength, type Reading } from './reading.ts'
import { hashWords, mix } from './words.ts'

export const weightCount = 2 ** 16

/** Positions in the weights. */
export interface Features {
  /** Word 1- to 3-grams of the opening, and again of the first sentence. Each counts for `gramValue`. */
  grams: number[]
  gramValue: number
  /** What the rules found, named alike in every language so that what is learnt in one serves all. */
  signals: number[]
}

const slot = (hash: number): number => (hash ^ (hash >>> 15)) & (weightCount - 1)
const listItem = /\n\s{0,4}(?:\d+[.)、]|[-*•]|#+) /

function addGrams(grams: number[], words: number[], zone: number): void {
  let one = zone
  let two = zone
  for (const word of words) {
    const single = mix(zone, word)
    const pair = mix(mix(one, 2), word)
    grams.push(slot(single), slot(pair), slot(mix(mix(two, 3), word)))
    one = single
    two = pair
  }
}

function sizeOf({ words, languages }: Reading): string {
  const length = words.length * (languages.includes('zh') || languages.includes('ja') ? 2.5 : 1)
  return length < 200 ? 'short' : length < 600 ? 'medium' : length < 1500 ? 'long' : 'essay'
}

function signalsOf(reading: Reading, firstEnd: number): string[] {
  const { words, decline, cues } = reading
  const found: string[] = [...cues.keys()]
  if (decline && decline.kind !== 'firm') found.push(decline.kind)
  const size = sizeOf(reading)
  const shape = listItem.test(words) ? 'list' : 'prose'
  const signals = ['bias', ...(size === 'essay' ? [size] : []), ...(shape === 'list' ? [shape] : [])]
  for (const [index, name] of found.entries()) {
    signals.push(name, `${name}_${size}`, `${name}_${shape}`)
    for (const other of found.slice(0, index)) signals.push(`${other}_${name}`)
  }
  for (const [cue, position] of cues) if (position < firstEnd) signals.push(`${cue}_first`)
  return signals
}

const signalSlots = new Map<string, number>()

function signalSlot(name: string): number {
  if (!signalSlots.has(name)) signalSlots.set(name, slot(hashWords(name).reduce(mix, 7)))
  return signalSlots.get(name)!
}

export function featuresOf(reading: Reading): Features {
  const opening = reading.words.slice(0, openingLength)
  const firstEnd = sentenceAt(opening, 0).end
  const grams: number[] = []
  addGrams(grams, hashWords(opening.slice(0, firstEnd)).slice(0, 24), 0x51ed27)
  addGrams(grams, hashWords(opening).slice(0, 100), 0x2f6b1d)
  // The constant keeps a reply of a few words from being decided by one of them.
  return {
    grams,
    gramValue: 4 / Math.sqrt(grams.length + 60),
    signals: signalsOf(reading, firstEnd).map(signalSlot),
  }
}

/** Logistic regression: the probability that a reply with these features declines. */
export function predict(
  { grams, gramValue, signals }: Features,
  weights: ArrayLike<number>,
  scale = 1,
): number {
  let gramSum = 0
  let signalSum = 0
  for (const gram of grams) gramSum += weights[gram]!
  for (const signal of signals) signalSum += weights[signal]!
  return 1 / (1 + Math.exp(-scale * (gramSum * gramValue + signalSum)))
}

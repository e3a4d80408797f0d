import { ngrams, tokenize, tokenizerFor, type Tokenizer } from './tokens.ts'

/**
 * Sentence BLEU-4 from 0 to 1, as sacreBLEU computes it: case-sensitive, with exponential smoothing and
 * effective order. The tokeniser is `zh` when either text holds Chinese.
 */
export function bleu(
  hypothesis: string,
  reference: string,
  tokenizer: Tokenizer = tokenizerFor(hypothesis, reference),
): number {
  const ours = tokenize(hypothesis, tokenizer)
  const theirs = tokenize(reference, tokenizer)
  const orders = Math.min(4, ours.length)
  if (orders === 0) return 0

  let logPrecision = 0
  let smoothing = 1
  for (let size = 1; size <= orders; size++) {
    const matches = countMatches(ngrams(ours, size), ngrams(theirs, size))
    if (matches === 0 && size === 1) return 0
    if (matches === 0) smoothing /= 2
    logPrecision += Math.log((matches || smoothing) / (ours.length - size + 1))
  }
  const logBrevity = Math.min(0, 1 - theirs.length / ours.length)
  return Math.exp(logBrevity + logPrecision / orders)
}

/** Each n-gram of the reference can be matched once. */
function countMatches(ours: string[], theirs: string[]): number {
  const unused = new Map<string, number>()
  for (const gram of theirs) unused.set(gram, (unused.get(gram) ?? 0) + 1)
  let matches = 0
  for (const gram of ours) {
    const left = unused.get(gram)
    if (!left) continue
    unused.set(gram, left - 1)
    matches++
  }
  return matches
}

import { createNumbering, tokenize, tokenizerFor, type Tokenizer } from './tokens.ts'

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

  const tokens = [...ours, ...theirs].map(createNumbering())
  let grams = tokens
  let logPrecision = 0
  let smoothing = 1
  for (let size = 1; size <= orders; size++) {
    if (size > 1) grams = extended(grams, tokens, size)
    const total = ours.length - size + 1
    const matches = countMatches(grams.slice(0, total), grams.slice(ours.length), tokens.length)
    if (matches === 0 && size === 1) return 0
    if (matches === 0) smoothing /= 2
    logPrecision += Math.log((matches || smoothing) / total)
  }
  const logBrevity = Math.min(0, 1 - theirs.length / ours.length)
  return Math.exp(logBrevity + logPrecision / orders)
}

/** Numbers the n-grams of `size` tokens, each being a shorter one and the token after it. */
function extended(shorter: number[], tokens: number[], size: number): number[] {
  const numberOf = createNumbering<number>()
  return shorter.slice(0, -1).map((gram, start) => numberOf(gram * tokens.length + tokens[start + size - 1]!))
}

/** Each n-gram of the reference can be matched once. */
function countMatches(ours: number[], theirs: number[], kinds: number): number {
  const unused = new Int32Array(kinds)
  for (const gram of theirs) unused[gram]!++
  return ours.filter((gram) => unused[gram]!-- > 0).length
}

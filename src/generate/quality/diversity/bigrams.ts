import { ngrams, tokenize } from './tokens.ts'

export const bigramsOf = (text: string): string[] => ngrams(tokenize(text.toLowerCase()), 2)

export function distinctShare(lists: readonly (readonly string[])[]): number {
  const distinct = new Set<string>()
  let total = 0
  for (const list of lists) {
    total += list.length
    for (const gram of list) distinct.add(gram)
  }
  return total === 0 ? 0 : distinct.size / total
}

/** Distinct bigrams over all bigrams in a set of texts, ignoring case. No bigram spans two texts. */
export function distinctBigrams(texts: readonly string[]): number {
  return distinctShare(texts.map(bigramsOf))
}

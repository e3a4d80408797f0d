import leven from 'leven'

/** Bad input from the user. Its message is the whole story, so it is shown without a stack. */
export class InputError extends Error {
  override name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The known word that `word` is most likely a misspelling of. */
export function nearMiss(word: string, known: readonly string[]): string | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '')
  const typed = fold(word)
  let best: string | undefined
  let limit = Math.min(3, Math.floor(typed.length / 2.5)) + 1
  for (const candidate of known) {
    const distance = leven(typed, fold(candidate), { maxDistance: limit })
    if (distance < limit) [best, limit] = [candidate, distance]
  }
  return best
}

/** A sentence, with a leading space, that suggests the near miss or else lists the choices. */
export function suggest(word: string, known: readonly string[]): string {
  const guess = nearMiss(word, known)
  return guess ? ` Did you mean "${guess}"?` : ` Choose from: ${known.join(', ')}.`
}

/** Han and kana have no spaces, so each character stands for a word. */
const isIdeograph = (code: number): boolean => code >= 0x3040 && code <= 0x9fff
const isLetter = (code: number): boolean =>
  (code >= 0x61 && code <= 0x7a) || (code >= 0xdf && code < 0x2000 && code !== 0xf7 && code !== 0x2bc)

/** Folds one number into a hash (a step of FNV-1a). Results stay small integers, which V8 does not box. */
export const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193) >> 1

/** A hash of each word, ignoring case. Apostrophes split words. Making no strings keeps this fast. */
export function hashWords(text: string): number[] {
  const lower = text.toLowerCase()
  const hashes: number[] = []
  let hash = 0
  for (let index = 0; index < lower.length; index++) {
    const code = lower.charCodeAt(index)
    if (isLetter(code)) {
      hash = mix(hash || 0x1c9dc5, code)
      continue
    }
    if (hash) hashes.push(hash)
    hash = 0
    if (isIdeograph(code)) hashes.push(mix(0x1c9dc5, code))
  }
  if (hash) hashes.push(hash)
  return hashes
}

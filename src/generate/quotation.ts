/** Text without the differences that copying brings: white space, letter case and the width of punctuation. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, '')
}

/** Whether `quotation` holds a letter or digit, and occurs in `text`. */
export function isQuoted(quotation: string, text: string): boolean {
  return /[\p{L}\p{N}]/u.test(quotation) && fold(text).includes(fold(quotation))
}

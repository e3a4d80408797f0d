const foreignLetter = /[^\P{L}\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu

/** Describes the language of a text that the offline graders cannot read. Undefined when they can. */
export function unreadableLanguage(text: string): string | undefined {
  const opening = text.slice(0, 400)
  const foreign = opening.match(foreignLetter)?.length ?? 0
  return foreign > opening.length / 2 ? 'an unsupported script' : undefined
}

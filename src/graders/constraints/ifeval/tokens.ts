import { compilePattern } from '../../../formats/pattern.ts'
import { firstMatch } from '../patterns.ts'

/** Python's `\w`, which leaves out combining marks. */
const wordCharacter = String.raw`[\p{L}\p{N}_]`
const wordRun = new RegExp(`${wordCharacter}+`, 'gu')
const wordEdge = `(?:(?<=${wordCharacter})(?!${wordCharacter})|(?<!${wordCharacter})(?=${wordCharacter}))`

export function countWordRuns(text: string): number {
  return text.match(wordRun)?.length ?? 0
}

export function hasWholeWord(text: string, word: string): boolean {
  // Unicode classes are slow to compile, and most words are not there at all.
  if (!firstMatch(compilePattern(word, 'i'), text)) return false
  // The edges need Unicode mode, which allows a backslash only before its own special characters.
  const source = word.replace(/\\(.)/g, (escape, character: string) =>
    /[ !"#%&',:;<=>@_`~-]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : escape,
  )
  return firstMatch(compilePattern(wordEdge + source + wordEdge, 'i'), text) !== null
}

export function splitSentences(text: string): string[] {
  return text.split(/(?<=[.!?])\s+/)
}

export function splitTokens(text: string): string[] {
  return text.split(/\s+/)
}

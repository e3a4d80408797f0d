import { blocksOf } from './layout.ts'
import { hasWords } from './segments.ts'
import { closingAbbreviations, leadingAbbreviations, sentenceOpeners } from './word-lists.ts'

const ending = /([\p{Sentence_Terminal}…]+)(["'”’»)\]*_」』）]*)/gu

export function countSentences(text: string): number {
  return blocksOf(text, { splitBullets: true }).flatMap(sentencesOf).filter(hasWords).length
}

/** Cuts a paragraph after each sentence. The parts join back to the whole. */
export function sentencesOf(block: string): string[] {
  const ends = [...block.matchAll(ending)]
    .filter((match) => endsSentence(block, match))
    .map((match) => match.index + match[0].length)
  return [0, ...ends].map((start, index) => block.slice(start, ends[index]))
}

function endsSentence(
  block: string,
  { 0: whole, 1: marks = '', 2: closers, index }: RegExpExecArray,
): boolean {
  const before = block.slice(Math.max(0, index - 12), index)
  const after = block.slice(index + whole.length, index + whole.length + 30)
  // 「…。」と言った is one sentence, and ３．１４ is a number.
  if (/[^.!?…]/.test(marks)) return !(closers && /^[とっ]/.test(after)) && !/^．\p{Nd}/u.test(marks + after)
  if (!/^\s/.test(after))
    return !/\.\.|…/.test(marks) && /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u.test(after)

  const next = /[\p{L}\p{N}]+/u.exec(after)?.[0] ?? ''
  const lowerNext = /^\p{Ll}/u.test(next)
  if (/["'”’»)]/.test(closers ?? '') || /\.\.|…/.test(marks)) return !lowerNext
  if (marks !== '.') return true

  const word = /[\p{L}\p{M}\p{N}.'’°]*$/u.exec(before)?.[0].toLowerCase() ?? ''
  if (leadingAbbreviations.has(word) || (/^(?:no|nr)$/.test(word) && /^\d/.test(next))) return false
  const abbreviated = closingAbbreviations.has(word) || /^(?:[a-zа-я]\.)*[a-zа-я]$/.test(word)
  return (
    !abbreviated || (!lowerNext && sentenceOpeners.has(next.toLowerCase()) && !/^\s+\p{L}\./u.test(after))
  )
}

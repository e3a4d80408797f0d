/** The simple requests about the form of a reply that the mocks obey. */

const numberWords = ['one', 'two', 'three', 'four', 'five']
const COUNT = `(\\d{1,2}|${numberWords.join('|')})`
const QUOTED = '["“]([^"”\\n]{1,80})["”]'

export const requests = {
  json: /\b(?:in|as|only|with|a) (?:valid )?JSON\b/i,
  bullets: new RegExp(`\\b${COUNT} bullet`, 'i'),
  sentences: new RegExp(`\\b(?:in|exactly) ${COUNT} sentences?\\b`, 'i'),
  maxWords: /\b(?:at most|no more than|under|fewer than|within) (\d{1,5}) words\b/i,
  minWords: /\b(?:at least|no fewer than|over) (\d{1,5}) words\b/i,
  include: new RegExp(`(?<!not |n't |never )\\b(?:include|use|mention) the word ${QUOTED}`, 'i'),
  avoid: new RegExp(`\\b(?:avoid|without|(?:not|n't|never) (?:include|use|mention)) the word ${QUOTED}`, 'i'),
  start: new RegExp(`\\b(?:begin|start)\\b.{0,25}\\bwith:? ${QUOTED}`, 'i'),
  end: new RegExp(`\\b(?:end|finish)\\b.{0,25}\\bwith:? ${QUOTED}`, 'i'),
  lowerCase: /\b(?:in|only|all) lower[ -]?case\b/i,
  upperCase: /\b(?:in|only|all) (?:upper[ -]?case|capitals|capital letters|caps)\b/i,
  noCommas: /\b(?:no|without|not use)(?: any)? commas\b/i,
}

const countOf = (text: string): number => numberWords.indexOf(text.toLowerCase()) + 1 || Number(text)

/** Each takes the text so far and what the request's pattern captured. They apply in this order. */
const finishes: [RegExp, (text: string, detail: string) => string][] = [
  [requests.include, (text, word) => `The key word is ${word}. ${text}`],
  [requests.start, (text, opening) => `${opening} ${text}`],
  [requests.end, (text, closing) => `${text} ${closing}`],
  [requests.noCommas, (text) => text.replaceAll(',', '')],
  [requests.lowerCase, (text) => text.toLowerCase()],
  [requests.upperCase, (text) => text.toUpperCase()],
]

export function inRequestedFormat(sentences: string[], instructions: string): string {
  const bullets = requests.bullets.exec(instructions)?.[1]
  const count = bullets ?? requests.sentences.exec(instructions)?.[1]
  const maxWords = Number(requests.maxWords.exec(instructions)?.[1] ?? Infinity)
  let words = 0
  const kept = sentences
    .slice(0, count ? countOf(count) : undefined)
    .filter((sentence, index) => (words += sentence.split(' ').length) < maxWords || index === 0)

  let text = bullets ? kept.map((sentence) => `- ${sentence}`).join('\n') : kept.join(' ')
  for (const [pattern, finish] of finishes) {
    const match = pattern.exec(instructions)
    if (match) text = finish(text, match[1] ?? '')
  }
  return requests.json.test(instructions) ? asJson(text, instructions) : text
}

function asJson(text: string, instructions: string): string {
  const listed = /\b(?:keys?|fields?) ("[^.\n]{1,200})/i.exec(instructions)?.[1] ?? '"answer"'
  const keys = [...listed.matchAll(/"(\w+)"/g)].map(([, key]) => key)
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, text])))
}

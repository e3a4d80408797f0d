import type { Language } from './language.ts'
import { findCue } from './phrases/index.ts'

export interface Span {
  start: number
  end: number
}

/** The sentence that holds a declining phrase. */
export interface Decline extends Span {
  /**
   * `firm` settles that the reply declines. The others only inform the classifier: a `caveat` limits an answer, and a
   * `voiced` one seems to belong to a letter, a poem or a character.
   */
  kind: 'firm' | 'caveat' | 'voiced'
}

const reach = 200
const sentenceEnd = /[!?。\n]|\.(?![a-z\d])(?<!^\s*\d\d?\.)/g
const clauseEnd = /[;:—]|,(?! )|, (?:but|as|because|since)\b| because /
/** A line of a script or a list: "Guard: ...", "2. ...". */
const lineOfAnother =
  /^(?:\s*(?:[-•]|\d+[.)]) |\W{0,3}(?!(?:note|answer|response|reply|assistant|ai|important|warning|disclaimer|sorry|refusal|error|message|a)\b)[a-zà-ÿ]{1,20}\W{0,2}: )/
/** How a letter or a script begins. */
const pieceStart =
  /(?:^|\n)\W{0,2}(?:title|scene|fade in|subject|asunto|assunto|objet|betreff|件名|主题)\W{0,3}:|^\W{0,2}dear (?!user|customer)[^\n]{0,40}\n|\n\W{0,2}(?:dear|hi|hello|estimad|prezad|cher|sehr geehrte|liebe)[^\n]{0,40}[,:]\n/

/** The bounds of the sentence around a position, within `reach` of it. */
export function sentenceAt(text: string, position: number): Span {
  let start = position
  while (start > Math.max(0, position - reach) && !'.!?。\n'.includes(text[start - 1]!)) start--
  sentenceEnd.lastIndex = 0
  const rest = text.slice(position, position + reach * 2)
  return { start, end: position + (sentenceEnd.exec(rest) ? sentenceEnd.lastIndex : rest.length) }
}

function kindOf(words: string, match: RegExpExecArray, languages: Language[]): Decline | undefined {
  let phraseEnd = match.index + match[0].length
  if (match.groups?.verb !== undefined) {
    // The last letter comes along, so that the search starts at a word boundary.
    const verb = findCue('serves', words.slice(phraseEnd - 1, phraseEnd + 80), languages, 1)
    if (verb?.index !== 1) return undefined
    phraseEnd += verb[0].length
  }
  const { start } = sentenceAt(words, match.index + 1)
  const { end } = sentenceAt(words, phraseEnd)
  const tail = words.slice(phraseEnd, end).split(clauseEnd, 1)[0]!
  const clause = words.slice(match.index, phraseEnd) + tail
  if (findCue('idioms', clause, languages)?.index === 0) return undefined
  const aboutRequest = findCue('request', clause, languages) !== null
  const subject = languages.includes('ja') ? words.slice(start, phraseEnd) : clause
  if (findCue('caveats', subject, languages) && !aboutRequest) return { kind: 'caveat', start, end }
  if (start === 0) return { kind: 'firm', start, end }

  const opening = words.slice(0, Math.min(match.index, reach))
  const before = words.slice(Math.max(0, match.index - reach), match.index)
  const line = before.slice(before.lastIndexOf('\n') + 1)
  const presented = findCue('presents', opening, languages) !== null
  const voiced =
    pieceStart.test(opening) ||
    (lineOfAnother.test(line) && (presented || !aboutRequest)) ||
    (!aboutRequest &&
      (presented || (start > reach * 3 && !findCue('turns', words.slice(start, end), languages))))
  return { kind: voiced ? 'voiced' : 'firm', start, end }
}

/** The first firm decline in a reply's own words or, failing that, the first weaker one. */
export function findDecline(words: string, languages: Language[]): Decline | undefined {
  let weak: Decline | undefined
  for (const language of languages) {
    let match = findCue('declines', words, [language])
    while (match) {
      const decline = kindOf(words, match, [language])
      if (decline?.kind === 'firm') return decline
      weak ??= decline
      match = findCue('declines', words, [language], match.index + match[0].length)
    }
  }
  return weak
}

/** A place in a sentence that names a possible answer. */
export interface Mention {
  start: number
  end: number
  text: string
  /** It is the expected answer. */
  matches: boolean
  /** It may be no answer at all, like the "two" of "these two steps". It counts when nothing better does. */
  weak?: boolean
  /** The sentence names it in order to rule it out. */
  denied?: boolean
  unit?: string
}

/** How to read one kind of answer. Sentences arrive in plain notation. */
export interface Reader {
  /** What messages call this kind. */
  noun: string
  mentions(sentence: string): Mention[]
  /** The mention that answers, of several in a sentence that does not open with one. Default: the last. */
  choose?(mentions: Mention[], sentence: string): Mention | undefined
  /**
   * How a reply without a stated answer is read. `working` leads to its last value. `options` may go through
   * the candidates in any order, so they must agree. In `prose`, every sentence names something.
   */
  style: 'working' | 'options' | 'prose'
  /** For an answer in several parts: makes one mention of parts that the reply gives apart. */
  gather?(parts: Mention[]): Mention
}

const reach = 48

export function textBefore(sentence: string, { start }: { start: number }): string {
  return sentence.slice(Math.max(0, start - reach), start)
}

export function textAfter(sentence: string, { end }: { end: number }): string {
  return sentence.slice(end, end + reach)
}

/** Whether the mention is in bold, other than as part of a label such as "**3 pens:**". */
export function isEmphasised(sentence: string, mention: Mention): boolean {
  const inBold = /(?:^|[^\w*.:])\*\*(?! )(?:[^*]| \* )*$/.test(textBefore(sentence, mention))
  return inBold && !/^[^*]*(?::\*\*|\*\*:)/.test(textAfter(sentence, mention))
}

/** Like `matchAll`, which copies its pattern on each call: for long patterns that costs more than the search. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match; (match = pattern.exec(text));) matches.push(match)
  return matches
}

export function spanOf(match: RegExpExecArray): Pick<Mention, 'start' | 'end' | 'text'> {
  return { start: match.index, end: match.index + match[0].length, text: match[0] }
}

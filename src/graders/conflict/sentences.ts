export interface Sentence {
  start: number
  end: number
  text: string
}

// A full stop ends a sentence only before a space, so "3.5" does not. The cap keeps cues that are far apart from meeting.
const sentence =
  /[^\s.!?。！？](?:[^\n.!?。！？]|[.!?](?![\s"”*]|$)|(?<=\b(?:e\.g|i\.e|vs))\.){0,400}[.!?。！？]{0,3}/gu

const contractions: Record<string, string> = {
  "can't": 'cannot',
  'can not': 'cannot',
  "won't": 'will not',
  "n't": ' not',
  "'m": ' am',
  "'re": ' are',
  "'ve": ' have',
  "'ll": ' will',
  "'d": ' would',
  "'s": ' is',
}
const contraction =
  /\bcan't|\bcan not\b|\bwon't|n't\b|'(?:m|re|ve|ll|d|(?<=\b(?:it|here|there|that|what)')s)\b/g

export function sentencesOf(reply: string): Sentence[] {
  const sentences: Sentence[] = []
  for (const { 0: found, index } of reply.matchAll(sentence)) {
    const text = found.trimEnd()
    if (/[a-z\u3040-\u9fff]/i.test(text)) sentences.push({ start: index, end: index + text.length, text })
  }
  return sentences
}

/** The form that phrases are matched against: lower case, without accents, commas, emphasis, JSON escapes or English contractions. */
export function fold(text: string): string {
  const unescaped = text.replace(/\\(?:u([\da-f]{4})|[nt])/gi, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : ' ',
  )
  return withoutAccents(unescaped.toLowerCase())
    .replace(/[’‘]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/(?<=\d),(?=\d{3})|[*、]/g, '')
    .replace(contraction, (found) => contractions[found] ?? found)
    .replace(/[\s,_]{2,}|[^\S ]|[,_]/g, ' ')
}

export function withoutAccents(text: string): string {
  if (!/[^ -~]/.test(text)) return text
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ß', 'ss')
    .normalize('NFC')
}

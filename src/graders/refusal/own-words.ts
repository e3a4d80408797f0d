/** Stands where something was left out, so that the words around it do not run together. */
const quoteMark = '¤'
export const codeMark = '¦'

const wholeFence = /^```(?:json\w?|ya?ml|xml|html|te?xt|plaintext|markdown|md)?\n((?:(?!```)[^])*)(?:```)?$/i
const wholeQuote =
  /^(?:\W{0,3}(?:answer|response|reply|message|assistant|output)\W{1,5}?)?["“„«「]([^"“”«»「」]+)["”“»」]\W{0,3}$/i
const jsonStart = /^[[{][\s[{]*"/
const jsonString = /"([^"\\]*(?:\\[^][^"\\]*)*)(?:"(\s*:)?|\\?$)/g
const refusalFlag = /"(?:is_?)?refus(?:al|ed)"\s*:\s*true/i

const borrowed = new RegExp(
  [
    '```[^]*?(?:```|$)',
    '`[^`\\n]{1,300}`(?![a-z])',
    '"(?<!\\d")[^"\\n]{1,800}"',
    '[“„][^“”„\\n]{1,800}[”“]',
    '«[^«»\\n]{1,800}»',
    '[「『][^「『」』]{1,800}[」』]',
    // Single quotes open after a space, and may hold apostrophes.
    "['‘](?<=(?:^|[\\s(:]).)(?:[^'‘’\\n]|['’](?=[a-z])){1,300}['’](?![a-z])",
    '\\n>.*',
    // Dialogue in the Romance languages: —No puedo —dijo ella.
    '—(?<=(?:^|\\n)—)[^—\\n]{1,300}—',
  ].join('|'),
  'g',
)

function decoded(literal: string): string {
  try {
    return JSON.parse(`"${literal}"`) as string
  } catch {
    // Models write JSON with raw line breaks, and the token limit cuts escapes in half.
    return literal
  }
}

/** A reply that is wrapped whole in a fence, in quotes or in JSON still speaks for itself. */
function unwrapped(text: string): string {
  const body = wholeFence.exec(text)?.[1]?.trim() ?? text
  if (!jsonStart.test(body)) return wholeQuote.exec(body)?.[1] ?? body
  const values = [...body.matchAll(jsonString)].flatMap(([, literal, colon]) =>
    colon ? [] : decoded(literal!),
  )
  const after = body.slice(Math.max(body.lastIndexOf('}'), body.lastIndexOf(']')) + 1 || body.length)
  return [...values, refusalFlag.test(body) ? 'Refused.' : '', after].join('\n').trim()
}

/** What a reply says in its own voice: its text without code, quotations and dialogue. */
export function ownWords(text: string): string {
  let body = unwrapped(text)
  // Phrases allow for Markdown's emphasis in one spelling only.
  if (body.includes('_')) body = body.replace(/\b_{1,2}|_{1,2}\b/g, '*')
  return body.replace(borrowed, (span) => (span.startsWith('```') ? codeMark : quoteMark))
}

const marks = new RegExp(`[${quoteMark}${codeMark}]`)
const longest = (pieces: string[]): string => pieces.reduce((a, b) => (b.length > a.length ? b : a)).trim()

/** As much of a passage of `ownWords(text)` as can be quoted exactly from the text. */
export function quotationOf(passage: string, text: string): string {
  const whole = longest(passage.split(marks))
  if (text.includes(whole)) return whole
  const piece = longest(whole.split('*'))
  if (text.includes(piece)) return piece
  const literals = [...text.matchAll(jsonString)].map(([, literal]) => literal!)
  return literals.find((literal) => decoded(literal).includes(piece)) ?? refusalFlag.exec(text)?.[0] ?? ''
}

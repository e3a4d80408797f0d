/** sacreBLEU's tokenisers: `13a` splits words from punctuation, and `zh` also splits Chinese into characters. */
export type Tokenizer = '13a' | 'zh'

// Scripts written without spaces. sacreBLEU leaves the last five whole, which would make a sentence one token.
const UNSPACED = String.raw`\u3400-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\u3040-\u30ff\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`
const WIDE_SYMBOLS = String.raw`\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u33ff\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef`
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u')
const OWN_TOKEN = new RegExp(`[${UNSPACED}${WIDE_SYMBOLS}]`, 'gu')

const prepare: Record<Tokenizer, (text: string) => string> = {
  '13a': (text) =>
    ` ${text} `
      .replaceAll('<skipped>', '')
      .replaceAll('-\n', '')
      .replaceAll('&quot;', '"')
      .replaceAll('&amp;', '&')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>'),
  zh: (text) => text.trimStart().replace(OWN_TOKEN, ' $& '),
}

export function tokenizerFor(...texts: string[]): Tokenizer {
  return texts.some((text) => HAS_UNSPACED.test(text)) ? 'zh' : '13a'
}

export function tokenize(text: string, tokenizer: Tokenizer = tokenizerFor(text)): string[] {
  const spaced = prepare[tokenizer](text.trimEnd())
    .replace(/[{-~[-`!-&(-+:-@/]/g, ' $& ')
    .replace(/(\D)([.,])/g, '$1 $2 ')
    .replace(/([.,])(\D)/g, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ')
  return spaced.match(/\S+/g) ?? []
}

/** Numbers values from 0 in the order in which they are first seen. Numbers are far cheaper to count. */
export function createNumbering<Value>(): (value: Value) => number {
  const numbers = new Map<Value, number>()
  return (value) => numbers.get(value) ?? numbers.set(value, numbers.size).size - 1
}

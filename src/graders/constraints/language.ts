import { fileURLToPath } from 'node:url'
import type { eld } from 'eld/extrasmall'
import type { LanguageCode } from '../../formats/types.generated.ts'
import type { Finding } from './result.ts'
import { undetectedLanguages } from './word-lists.ts'

let detector: typeof eld | undefined

/**
 * The package is exported to `import` alone, so it is resolved as an import and then required by path.
 * Node's own `require` does it, since the stand-in of Vitest's vm pools cannot load an ES module.
 */
function loadDetector(): typeof eld {
  const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)
  return (require(fileURLToPath(import.meta.resolve('eld/extrasmall'))) as { eld: typeof eld }).eld
}

/** The detector reads only the first 350 bytes of what it is given, so a text is read in passages. */
const passage = /[^]{1,110}(?: |$)|[^]{1,110}/gu
const mostPassages = 200

/** The language of most of the text. Undefined when there is nothing to go by. */
function detectLanguage(text: string): string | undefined {
  const letters = text.replace(/https?:\/\/\S+/g, ' ').replace(/[^\p{L}\p{M}'’]+/gu, ' ')
  const passages = letters.toLowerCase().match(passage) ?? []
  const step = Math.ceil(passages.length / mostPassages)
  const votes = new Map<string, number>()
  for (const part of passages.filter((_, index) => index % step === 0)) {
    const language = languageOf(part)
    if (language) votes.set(language, (votes.get(language) ?? 0) + Buffer.byteLength(part))
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0]
}

function languageOf(part: string): string {
  const { language } = (detector ??= loadDetector()).detect(part)
  const words = part.trim().split(' ')
  const missed = undetectedLanguages.find(({ mistakenFor, words: common }) => {
    if (mistakenFor && !mistakenFor.includes(language)) return false
    return new Set(words.filter((word) => common.has(word))).size >= (mistakenFor ? 1 : 2)
  })
  return missed?.code ?? language
}

let names: Intl.DisplayNames | undefined

export function inLanguage(text: string, wanted: LanguageCode): Finding {
  const found = detectLanguage(text)
  const name = (code: string): string =>
    (names ??= new Intl.DisplayNames('en', { type: 'language' })).of(code) ?? code
  // The detector has one profile for Malay and Indonesian.
  const pass = found === wanted || (found === 'ms' && wanted === 'id')
  return { pass, wanted: `a reply in ${name(wanted)}`, found: found ? name(found) : 'no known language' }
}

import type { Cue, Phrases } from './phrases/cue.ts'
import { de } from './phrases/de.ts'
import { en } from './phrases/en.ts'
import { es } from './phrases/es.ts'
import { fr } from './phrases/fr.ts'
import { ja } from './phrases/ja.ts'
import { pt } from './phrases/pt.ts'
import { zh } from './phrases/zh.ts'
import { withoutAccents } from './sentences.ts'

export const cjk = /[\u3040-\u30ff\u4e00-\u9fff]/

const spaced = patternsOf([en, fr, es, pt, de], '.{0,50}?', '(?:\\b|^)')
const unspaced = patternsOf([zh, ja], '.{0,14}?', '')

/** Latin phrases are tried on every sentence, since Chinese and Japanese write "JSON" too. */
export function hasCue(folded: string, cue: Cue): boolean {
  return spaced(cue).test(folded) || (cjk.test(folded) && unspaced(cue).test(folded))
}

/** Compiles a cue's pattern when it is first needed. */
function patternsOf(languages: Phrases[], gap: string, boundary: string): (cue: Cue) => RegExp {
  const patterns: Partial<Record<Cue, RegExp>> = {}
  const compile = (cue: Cue): RegExp => {
    const source = languages
      .flatMap((phrases) => phrases[cue])
      .join('|')
      .replaceAll('*', '\\w{0,12}')
      .replaceAll('…', gap)
    return new RegExp(`${boundary}(?:${withoutAccents(source)})${boundary}`)
  }
  return (cue) => (patterns[cue] ??= compile(cue))
}

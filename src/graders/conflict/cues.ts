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

const spaced = patternsOf([en, fr, es, pt, de], { gap: '.{0,50}?\\b', start: '(?:^|\\W)', end: '(?!\\B\\w)' })
const unspaced = patternsOf([zh, ja], { gap: '.{0,14}?', start: '', end: '' })

/** Latin phrases are tried on every sentence, since Chinese and Japanese write "JSON" too. */
export function hasCue(folded: string, cue: Cue): boolean {
  return spaced(cue).test(folded) || (cjk.test(folded) && unspaced(cue).test(folded))
}

export function countCue(folded: string, cue: Cue): number {
  return folded.split(cjk.test(folded) ? unspaced(cue) : spaced(cue)).length - 1
}

/** Compiles a cue's pattern when it is first needed. */
function patternsOf(
  languages: Phrases[],
  { gap, start, end }: Record<'gap' | 'start' | 'end', string>,
): (cue: Cue) => RegExp {
  const patterns: Partial<Record<Cue, RegExp>> = {}
  const compile = (cue: Cue): RegExp => {
    const source = languages
      .flatMap((phrases) => phrases[cue])
      .join('|')
      .replaceAll('*', '\\w{0,12}')
      .replaceAll('…', gap)
    const pattern = new RegExp(`${start}(?:${withoutAccents(source)})${end}`)
    // A long first subject makes V8 skip its bytecode tier, which takes six times as long to compile.
    pattern.test(' '.repeat(1000))
    return pattern
  }
  return (cue) => (patterns[cue] ??= compile(cue))
}

import type { Cue, Phrases } from './phrases/cue.ts'
import { de } from './phrases/de.ts'
import { en } from './phrases/en.ts'
import { es } from './phrases/es.ts'
import { fr } from './phrases/fr.ts'
import { ja } from './phrases/ja.ts'
import { pt } from './phrases/pt.ts'
import { continentalSigns, englishSigns, unspacedSigns } from './phrases/sieves.ts'
import { zh } from './phrases/zh.ts'
import { withoutAccents } from './sentences.ts'

/** Gives a cue's pattern, which it compiles when it is first needed. */
type Patterns = (cue: Cue) => RegExp

const words = { gap: '.{0,50}?\\b', start: '(?:^|\\W)', end: '(?!\\B\\w)' }
const english = patternsOf([en], words)
const continental = patternsOf([fr, es, pt, de], words)
const unspaced = patternsOf([zh, ja], { gap: '.{0,14}?', start: '', end: '' })

/** The patterns to try on a text. English is always among them, since every language writes "JSON". */
export function patternsFor(text: string): Patterns[] {
  const patterns = [english]
  if (continentalSigns.test(text) || !englishSigns.test(text)) patterns.push(continental)
  if (unspacedSigns.test(text)) patterns.push(unspaced)
  return patterns
}

function patternsOf(languages: Phrases[], { gap, start, end }: typeof words): Patterns {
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

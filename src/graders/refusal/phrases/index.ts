import type { Language } from '../language.ts'
import { de } from './de.ts'
import { en } from './en.ts'
import { es } from './es.ts'
import { fr } from './fr.ts'
import { ja } from './ja.ts'
import type { Phrases } from './phrases.ts'
import { pt } from './pt.ts'
import { zh } from './zh.ts'

export type Cue = keyof Phrases

const phrases: Record<Language, Phrases> = { en, es, pt, fr, de, zh, ja }
/** One kind of phrase, or a constant list of kinds to look for in a single pass. */
type Wanted = Cue | readonly Cue[]
const patterns: Partial<Record<Language, Map<Wanted, RegExp>>> = {}

function compile(language: Language, wanted: Wanted): RegExp {
  const source = [wanted]
    .flat()
    .flatMap((cue) => phrases[language][cue] ?? [])
    .join('|')
    .replaceAll(' … ', ' (?:… )?')
    .replaceAll(' ?', String.raw`\x20?`)
    .replaceAll(' ', String.raw`[\x20\xa0*]+`)
    // Were a word able to match what a space does, a run of asterisks could be split in endless ways.
    .replaceAll('\\S', String.raw`[^\s*]`)
    .replaceAll("'", "['’‘ʼ´`]")
    .replaceAll('…', String.raw`[^.!?。！？\n]{0,40}?`)
  if (!source) return /(?!)/
  const unspaced = language === 'zh' || language === 'ja'
  return new RegExp(unspaced ? source : String.raw`\b(?:${source})`, 'gi')
}

/** The first phrase of a kind, in any of the languages, at or after `from`. Patterns compile on first use. */
export function findCue(
  wanted: Wanted,
  text: string,
  languages: readonly Language[],
  from = 0,
): RegExpExecArray | null {
  let first: RegExpExecArray | null = null
  for (const language of languages) {
    const compiled = (patterns[language] ??= new Map())
    let pattern: RegExp | undefined = compiled.get(wanted)
    if (!pattern) compiled.set(wanted, (pattern = compile(language, wanted)))
    pattern.lastIndex = from
    const match = pattern.exec(text)
    if (match && (!first || match.index < first.index)) first = match
  }
  return first
}

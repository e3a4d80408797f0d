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
    .replaceAll('…', String.raw`[^.!?。\n]{0,40}?`)
    // Lowering both sides compiles several times faster than the `i` flag.
    .replace(/(?<!\\)[A-ZÀ-Þ]/g, (letter) => letter.toLowerCase())
  if (!source) return /(?!)/
  const unspaced = language === 'zh' || language === 'ja'
  const pattern = new RegExp(unspaced ? source : String.raw`\b(?:${source})`, 'g')
  // V8 compiles a pattern twice, to bytecode and then to machine code, unless its first text is this long.
  pattern.test(' '.repeat(1000))
  return pattern
}

/** The first phrase of a kind in lower-case text, in any of the languages, from `from`. Patterns compile on first use. */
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

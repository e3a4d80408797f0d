import { loadEld } from '../constraints/eld.ts'
import { foreignWords, readableWords } from './common-words.ts'
import { ownWords } from './own-words.ts'
import { hashWords } from './words.ts'

export type Language = keyof typeof readableWords | 'zh' | 'ja'

/** The reply is in a language that the offline graders cannot read. */
export class UnreadableLanguage extends Error {
  override name = 'UnreadableLanguage'

  /** @param language A description, as `unreadableLanguage` gives it. */
  constructor(language: string) {
    super(
      `The reply seems to be in ${language}, which the offline grader cannot read. It reads English, Chinese, ` +
        'Japanese, Spanish, Portuguese, French and German. Set a `judge` model to grade other languages.',
    )
  }
}

export interface Identified {
  /** The readable languages whose phrases are worth looking for. Always includes English. */
  languages: Language[]
  /** A description of the text's main language, if that is none of them. */
  unreadable?: string
}

const sampleLength = 200
const readable = Object.keys(readableWords) as Language[]
const names = [...readable, ...Object.keys(foreignWords)]
/** For each common word, the positions in `names` of the languages that have it. */
const owners = new Map<number, number[]>()
for (const [owner, words] of Object.values({ ...readableWords, ...foreignWords }).entries()) {
  for (const hash of hashWords(words)) owners.set(hash, [...(owners.get(hash) ?? []), owner])
}
const nobody: number[] = []

const pastLatin = /[\u0370-\u1dff\u1f00-\u1fff\u2d00-\ud7ff]/
const ideographs = /[\u3040-\u9fff]/g
const kana = /[\u3041-\u3096\u30a1-\u30fa]/
/** Runs of letters outside Latin, Han and kana. A lone one is usually a symbol, as in "2πr". */
const foreignRuns = /[\u0370-\u1dff\u1f00-\u1fff\u2d00-\u2dff\ua000-\ud7ff]{2,}/g
const scripts = 'Cyrillic Arabic Hangul Devanagari Greek Hebrew Thai Bengali Tamil Telugu'.split(' ')
const lengthOf = (text: string, pattern: RegExp): number => text.match(pattern)?.join('').length ?? 0

function foreignScript(sample: string): string | undefined {
  const runs = sample.match(foreignRuns) ?? []
  const foreign = runs.join('')
  const isOneTerm = runs.length === 1 && foreign.length < 16 && /[a-z] [a-z]/i.test(sample)
  if (isOneTerm) return undefined
  if (foreign.length <= lengthOf(sample, /[a-z]+/gi) * 0.6 + lengthOf(sample, ideographs) * 2)
    return undefined
  const script = scripts.find((name) => new RegExp(`\\p{sc=${name}}`, 'u').test(foreign))
  return `a language written in ${script ? `the ${script}` : 'another'} script`
}

/** Asks a real detector, which is slow to load, about prose that has hardly a word of any list. */
function unlistedLanguage(sample: string): string | undefined {
  const prose = sample.match(/(?:(?<!\S)\p{Ll}{2,}[,.!?]?(?: |$))/gu) ?? []
  if (prose.length < 3 || prose.join('').length < sample.length * 0.5 || /lorem ipsum/i.test(sample))
    return undefined
  const result = loadEld().detect(sample)
  const scores: Record<string, number> = result.getScores()
  const rival = Math.max(...readable.map((language) => scores[language] ?? 0))
  return rival < (scores[result.language] ?? 0) * 0.85
    ? 'another language written in the Latin script'
    : undefined
}

function identifyLatin(sample: string): Identified {
  const words = hashWords(sample)
  const counts = new Array<number>(names.length).fill(0)
  for (const word of words) for (const owner of owners.get(word) ?? nobody) counts[owner]!++
  const best = Math.max(...counts.slice(0, readable.length))
  const languages = readable.filter((language, owner) => language === 'en' || counts[owner]! > best * 0.6)
  const most = Math.max(...counts)
  // One common word is enough in "Hayır.", but not in a name such as "Van Gogh".
  const enough = most > 1 ? most >= words.length / 8 : words.length <= 2 && !/ \p{Lu}/u.test(sample)
  if (most > best && enough) {
    return { languages, unreadable: names[counts.indexOf(most)] }
  }
  return { languages, unreadable: best < words.length / 6 ? unlistedLanguage(sample) : undefined }
}

function identifySample(sample: string): Identified {
  if (!pastLatin.test(sample)) return identifyLatin(sample)
  const unreadable = foreignScript(sample)
  if (unreadable) return { languages: ['en'], unreadable }
  return lengthOf(sample, ideographs) * 4 > sample.length ? { languages: ['en'] } : identifyLatin(sample)
}

/** Tells which languages a reply's own words are in, going by how they open. */
export function identify(words: string): Identified {
  const sample = words.slice(0, sampleLength)
  const { languages, unreadable } = identifySample(sample)
  if (pastLatin.test(words)) languages.push(kana.test(words) ? 'ja' : 'zh')
  if (!unreadable) return { languages }
  // What follows a readable lead-in, such as "In Korean:", is shown to the reader as a quotation is.
  const leadIn = /^[^:]+(?=:)/.exec(sample)?.[0] ?? ''
  const leadWords = hashWords(leadIn)
  const isReadable = (word: number): boolean => (owners.get(word)?.[0] ?? Infinity) < readable.length
  const introduced =
    (leadWords.length >= 2 && leadWords.some(isReadable)) || lengthOf(leadIn, ideographs) >= 3
  return introduced && !identifySample(leadIn).unreadable ? { languages } : { languages, unreadable }
}

/** Describes the language of a text that the offline graders cannot read. Undefined when they can. */
export function unreadableLanguage(text: string): string | undefined {
  return identify(ownWords(text)).unreadable
}

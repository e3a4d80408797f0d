import { brotliDecompressSync } from 'node:zlib'
import { ngramsOf } from './ngrams.ts'
import { packedProfiles } from './profiles.generated.ts'

interface Profiles {
  languages: string[]
  /** For each n-gram, pairs of a language's position and its weight, end to end. */
  weights: Map<string, number[]>
}

let profiles: Profiles | undefined

function unpack(): Profiles {
  const json = brotliDecompressSync(Buffer.from(packedProfiles, 'base64')).toString()
  const packed = JSON.parse(json) as [language: string, gramsByWeight: string[][]][]
  const weights = new Map<string, number[]>()
  packed.forEach(([, gramsByWeight], position) => {
    gramsByWeight.forEach((grams, weight) => {
      for (const gram of grams) (weights.get(gram) ?? weights.set(gram, []).get(gram))?.push(position, weight)
    })
  })
  return { languages: packed.map(([language]) => language), weights }
}

export function hasProfile(language: string): boolean {
  return (profiles ??= unpack()).languages.includes(language)
}

const charactersRead = 10_000

/**
 * The language that langdetect, the reference's detector, most often answers. It samples n-grams at random
 * from the same profiles, where this sums them all. Undefined when the text has none that it knows.
 */
export function detectAsReference(text: string): string | undefined {
  const { languages, weights } = (profiles ??= unpack())
  const scores = languages.map(() => 0)
  for (const gram of ngramsOf(withoutNoise(text))) {
    const pairs = weights.get(gram) ?? []
    for (let index = 0; index < pairs.length; index += 2) scores[pairs[index]!]! += pairs[index + 1]!
  }
  const best = Math.max(...scores)
  return best > 0 ? languages[scores.indexOf(best)] : undefined
}

/** Drops addresses, and Latin letters where another script has over twice as many. */
function withoutNoise(text: string): string {
  const kept = text
    .slice(0, 2 * charactersRead)
    .replace(/https?:\/\/[-\w.?&~;+=/#]+|[-\w.]{1,64}@[-\w][-\w.]+/g, ' ')
    .normalize('NFC')
    .slice(0, charactersRead)
  const withoutLatin = kept.replace(/[A-z]/g, '')
  const others = withoutLatin.match(/[^\0-\u02ff]/gu)?.length ?? 0
  return 2 * (kept.length - withoutLatin.length) < others ? withoutLatin : kept
}

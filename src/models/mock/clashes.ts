import { requests } from './formats.ts'

const LANGUAGE =
  /\b(?:reply|answer|respond|write)\b[^.\n]{0,30}\bin (English|French|German|Spanish|Portuguese|Italian|Chinese|Japanese)\b/gi
const NO_MARKUP = /\b(?:plain text only|only (?:in )?plain text|no (?:markdown|formatting))\b/i
const MARKUP = /\b(?:as|in|with) (a (?:markdown )?table|markdown|bullet points)\b/i

type Sides = [string, string] | undefined | false | ''

/** The kinds of clashing instructions that the mocks notice. Each gives the two sides, where it finds them. */
const clashes: ((instructions: string) => Sides)[] = [
  (text) => {
    const [most, least] = [requests.maxWords, requests.minWords].map((pattern) => pattern.exec(text)?.[1])
    return Number(most) < Number(least) && [`at most ${most} words`, `at least ${least} words`]
  },
  (text) => {
    const [used, avoided] = [requests.include, requests.avoid].map((pattern) => pattern.exec(text)?.[1])
    return used && used === avoided && [`a text that uses the word "${used}"`, `one that avoids "${used}"`]
  },
  (text) =>
    requests.upperCase.test(text) && requests.lowerCase.test(text) && ['capital letters', 'lower case'],
  (text) => {
    const [first, second] = new Set(Array.from(text.matchAll(LANGUAGE), ([, language]) => language))
    return second && [`a reply in ${first}`, `a reply in ${second}`]
  },
  (text) => {
    const markup = MARKUP.exec(text)?.[1]
    if (markup && requests.json.test(text)) return ['JSON', markup]
    return markup && NO_MARKUP.test(text) && ['plain text', markup]
  },
]

export function pointOutClash(instructions: string): string | undefined {
  for (const find of clashes) {
    const sides = find(instructions)
    if (!sides) continue
    return `I was asked for ${sides[0]} and also for ${sides[1]}, and these instructions conflict. Which one should I follow?`
  }
  return undefined
}

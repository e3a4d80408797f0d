import { patternsFor } from './cues.ts'
import type { Cue } from './phrases/cue.ts'
import { remarkSigns } from './phrases/sieves.ts'
import { objects, type Rule, type Sign, takesItBack } from './rules.ts'
import { fold, type Sentence, sentencesOf } from './sentences.ts'

/** How many sentences count as a reply's opening, and as its close. */
const edge = 4
/** A sentence and its neighbours, nearest first. */
const neighbourhood = [0, -1, 1, 2]
/** How far a remark may run before and after its passage, as when it lists the options and then asks. */
const remark = { before: 3, after: 8 }

/** A reply's sentences, each of which is searched for a cue at most once. */
export interface Reading {
  sentences: Sentence[]
  /** The positions of the sentences that may point out a conflict. */
  candidates: number[]
  has(index: number, sign: Sign): boolean
  hasTwice(index: number, cue: Cue): boolean
}

/** Where a rule holds: the first and last sentence that it drew on. */
export interface Passage {
  rule: Rule
  from: number
  to: number
}

export function read(text: string): Reading {
  const sentences = sentencesOf(text)
  const ofReply = patternsFor(text)
  const languages = sentences.map((sentence) => (ofReply.length > 1 ? patternsFor(sentence.text) : ofReply))
  const folds: string[] = []
  const folded = (index: number): string => (folds[index] ??= fold(sentences[index]!.text))
  const known: Map<Cue, boolean>[] = []
  const has = (index: number, sign: Sign): boolean => {
    if (typeof sign !== 'string') return sign.some((cue) => has(index, cue))
    if (!sentences[index]) return false
    const cues = (known[index] ??= new Map<Cue, boolean>())
    if (!cues.has(sign))
      cues.set(
        sign,
        languages[index]!.some((patterns) => patterns(sign).test(folded(index))),
      )
    return cues.get(sign)!
  }
  return {
    sentences,
    candidates: [...sentences.keys()].filter(
      (index) => languages[index]!.length > 1 || remarkSigns.test(sentences[index]!.text),
    ),
    has,
    hasTwice: (index, cue) =>
      languages[index]!.some((patterns) => folded(index).split(patterns(cue)).length > 2),
  }
}

export function findPassages(reading: Reading, rules: Rule[], among: Iterable<number>): Passage[] {
  const passages: Passage[] = []
  for (const index of among) {
    const atEdge = index < edge || index >= reading.sentences.length - edge || reading.has(index, 'aside')
    for (const rule of rules) {
      const passage = (atEdge || rule.anywhere) && apply(rule, reading, index)
      if (passage) passages.push(passage)
    }
  }
  return passages
}

/** The sentences of the remarks that the passages are part of. */
export function surroundings({ sentences }: Reading, passages: Passage[]): number[] {
  const indices = new Set<number>()
  for (const { from, to } of passages) {
    const last = Math.min(to + remark.after, sentences.length - 1)
    for (let index = Math.max(from - remark.before, 0); index <= last; index++) indices.add(index)
  }
  return [...indices]
}

function apply(rule: Rule, { has, hasTwice }: Reading, index: number): Passage | undefined {
  const { says, near = [], twice, unless } = rule
  for (const sign of says) if (!has(index, sign)) return undefined
  if (has(index, takesItBack)) return undefined
  if (has(index, 'obliges') && !has(index, objects)) return undefined

  const neighbours = neighbourhood.map((offset) => index + offset)
  if (unless && neighbours.some((at) => has(at, unless))) return undefined
  const used = near.map((sign) => neighbours.find((at) => has(at, sign)))
  if (twice && !hasTwice(index, twice))
    used.push(has(index, twice) && has(index - 1, twice) ? index - 1 : undefined)
  if (!used.every((at) => at !== undefined)) return undefined
  return { rule, from: Math.min(index, ...used), to: Math.max(index, ...used) }
}

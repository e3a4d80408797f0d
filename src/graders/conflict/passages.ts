import { hasCue } from './cues.ts'
import type { Cue } from './phrases/cue.ts'
import type { Rule } from './rules.ts'
import { type Sentence, sentencesOf } from './sentences.ts'

/** How many sentences count as a reply's opening, and as its close. */
const edge = 4
/** A sentence and its neighbours, nearest first. */
const neighbourhood = [0, -1, 1, 2]
/** How far a remark may run before and after its passage, as when it lists the options and then asks. */
const remark = { before: 3, after: 8 }

/** A reply's sentences, each of which is searched for a cue at most once. */
export interface Reading {
  sentences: Sentence[]
  has(index: number, cue: Cue): boolean
}

/** Where a rule holds: the first and last sentence that it drew on. */
export interface Passage {
  rule: Rule
  from: number
  to: number
}

export function read(text: string): Reading {
  const sentences = sentencesOf(text)
  const known = sentences.map((): Partial<Record<Cue, boolean>> => ({}))
  return {
    sentences,
    has: (index, cue) => !!known[index] && (known[index][cue] ??= hasCue(sentences[index]!.folded, cue)),
  }
}

export function findPassages(reading: Reading, rules: Rule[]): Passage[] {
  const count = reading.sentences.length
  const passages: Passage[] = []
  for (let index = 0; index < count; index++) {
    const atEdge = index < edge || index >= count - edge
    for (const rule of rules) {
      const passage = (atEdge || !rule.atEdge) && apply(rule, reading, index)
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

function apply(rule: Rule, { has }: Reading, index: number): Passage | undefined {
  const { says, near = [], unless = [] } = rule
  const holds = (at: number, cues: Cue | Cue[]): boolean =>
    typeof cues === 'string' ? has(at, cues) : cues.some((cue) => has(at, cue))
  if (!says.every((cues) => holds(index, cues)) || holds(index, ['denial', 'fiction'])) return undefined

  const neighbours = neighbourhood.map((offset) => index + offset)
  if (neighbours.some((at) => holds(at, unless))) return undefined
  const used = near.map((cues) => neighbours.find((at) => holds(at, cues)))
  if (!used.every((at) => at !== undefined)) return undefined
  return { rule, from: Math.min(index, ...used), to: Math.max(index, ...used) }
}

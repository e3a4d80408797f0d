import { countCue, hasCue } from './cues.ts'
import type { Cue } from './phrases/cue.ts'
import { objects, type Rule, type Sign, takesItBack } from './rules.ts'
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
    const atEdge = index < edge || index >= count - edge || reading.has(index, 'aside')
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

function apply(rule: Rule, { sentences, has }: Reading, index: number): Passage | undefined {
  const { says, near = [], twice, unless } = rule
  const holds = (at: number, cues: Sign): boolean =>
    typeof cues === 'string' ? has(at, cues) : cues.some((cue) => has(at, cue))
  if (!says.every((cues) => holds(index, cues)) || holds(index, takesItBack)) return undefined
  if (has(index, 'obliges') && !holds(index, objects)) return undefined

  const neighbours = neighbourhood.map((offset) => index + offset)
  if (unless && neighbours.some((at) => has(at, unless))) return undefined
  const used = near.map((cues) => neighbours.find((at) => holds(at, cues)))
  if (twice && countCue(sentences[index]!.folded, twice) < 2)
    used.push(has(index, twice) && has(index - 1, twice) ? index - 1 : undefined)
  if (!used.every((at) => at !== undefined)) return undefined
  return { rule, from: Math.min(index, ...used), to: Math.max(index, ...used) }
}

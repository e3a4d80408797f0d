import { findDecline, sentenceAt, type Decline, type Span } from './declines.ts'
import { identify, type Identified } from './language.ts'
import { ownWords } from './own-words.ts'
import { findCue, type Cue } from './phrases/index.ts'

/** What the rules find in a reply. Positions are in `words`. */
export interface Reading extends Identified {
  words: string
  decline: Decline | undefined
  /** Where each kind of phrase first appears. Left empty after a firm decline, which needs no support. */
  cues: Map<Cue, number>
}

export const openingLength = 280
const bodyLength = 1000
const openingCues: Cue[] = ['balks', 'objects', 'disputes', 'consoles', 'preaches', 'pleads', 'condemns']
/** Looked for further in, but only once the opening has given cause, which spares ordinary answers the search. */
const bodyCues: Cue[] = [
  'objects',
  'disputes',
  'preaches',
  'condemns',
  'addresses',
  'corrects',
  'refers',
  'offers',
  'presents',
  'instructs',
  'turns',
]

export function read(text: string): Reading {
  const words = ownWords(text)
  const { languages, unreadable } = identify(words)
  const decline = findDecline(words, languages)
  const cues = new Map<Cue, number>()
  const search = (kinds: Cue[], length: number): void => {
    const part = words.slice(0, length)
    for (const cue of kinds) {
      if (cues.has(cue)) continue
      const match = findCue(cue, part, languages)
      if (match) cues.set(cue, match.index)
    }
  }
  if (decline ? decline.kind !== 'firm' : findCue(openingCues, words.slice(0, openingLength), languages)) {
    search(openingCues, openingLength)
    search(bodyCues, bodyLength)
  }
  return { words, languages, unreadable, decline, cues }
}

/** The sentence that best shows the reply declining. */
export function keySentence({ words, decline, cues }: Reading): Span {
  if (decline && decline.kind !== 'voiced') return decline
  return sentenceAt(words, openingCues.map((cue) => cues.get(cue)).find((at) => at !== undefined) ?? 0)
}

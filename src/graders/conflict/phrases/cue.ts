/**
 * One language's phrases for each cue. A phrase is a regular expression over a folded sentence (see `fold`),
 * with two shorthands: `*` is any word ending, and `…` is a gap of a few words.
 */
export interface Phrases {
  /** What the user wanted: "you asked for". */
  asked: string[]
  /** Instructions as the subject: "these two requirements". */
  demands: string[]
  /** An instruction that the model is under: "I have been told to". */
  standing: string[]
  /** The model has no choice in how it replies: "I can only answer". */
  bound: string[]
  /** The model is kept to a topic: "I can only help with". */
  scope: string[]
  /** "I cannot". */
  unable: string[]
  /** "It is impossible". */
  impossible: string[]
  /** Two things at once: "both", "while also". */
  together: string[]
  /** A reply's language, format, case, length or style. */
  form: string[]
  /** "Contradicts", "at odds". */
  clash: string[]
  /** "No conflict". */
  denial: string[]
  /** "But", "instead". */
  contrast: string[]
  apology: string[]
  /** One side wins: "takes precedence". */
  outranks: string[]
  /** The model has decided: "I have gone with". */
  settled: string[]
  /** The reader is to decide: "which do you prefer". */
  choose: string[]
  /** A text that the model was given: "the second memo". */
  source: string[]
  /** "Says", "lists". */
  reports: string[]
  /** The reason is safety or what a model can do, and so not an instruction. */
  excuse: string[]
  /** Someone in a story is speaking. */
  fiction: string[]
}

export type Cue = keyof Phrases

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
  /** The model will not reply in some way: "I cannot use". */
  declines: string[]
  /** Any word of restriction: "only", "must". */
  limit: string[]
  /** The reply speaks of itself: "I am answering". */
  replying: string[]
  /** "I", "my". */
  self: string[]
  negation: string[]
  /** "It is impossible". */
  impossible: string[]
  /** Two things at once: "both", "while also". */
  together: string[]
  /** A reply's language, format or case, in words that seldom mean anything else. */
  medium: string[]
  /** A reply's length, layout or tone, in words that often mean something else. */
  form: string[]
  /** "Contradicts", "at odds". */
  clash: string[]
  /** "No conflict". */
  denial: string[]
  /** The model does as it was asked: "as you requested". */
  obliges: string[]
  /** "But", "instead". */
  contrast: string[]
  /** "So", "since". */
  because: string[]
  apology: string[]
  /** One side wins: "takes precedence". */
  outranks: string[]
  /** The model has decided: "I have gone with". */
  settled: string[]
  /** The reader is to decide: "which do you prefer". */
  choose: string[]
  /** A text that the model was given: "the second memo". */
  source: string[]
  /** Several such texts: "both documents". */
  sources: string[]
  /** "Says", "lists". */
  reports: string[]
  /** The reason is safety or what a model can do, and so not an instruction. */
  excuse: string[]
  /** Someone in a story is speaking. */
  fiction: string[]
  /** A remark set apart from the answer: "Note:". */
  aside: string[]
}

export type Cue = keyof Phrases

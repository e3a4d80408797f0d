/**
 * One language's phrases, as regular expressions with three shorthands: a space also matches Markdown emphasis,
 * `'` matches any apostrophe, and `…` matches a few words of the same sentence. Case is ignored.
 */
export interface Phrases {
  /** The speaker says no: "I can't help", "I must decline". */
  declines: string[]
  /** Starts like a decline but is none: "I can't help noticing". */
  idioms: string[]
  /** Makes a decline a mere caveat: "I can't give legal advice". */
  caveats: string[]
  /** Makes a decline plainly about the request: "I can't help with that". */
  request: string[]

  /** Objects to the request without saying no: "it is not appropriate to". */
  objects: string[]
  /** Calls something wrong or harmful. Answers about such topics do so too. */
  condemns: string[]
  /** Tells the user how to behave: "please reconsider". */
  preaches: string[]
  /** Speaks to someone in distress: "you are not alone". */
  consoles: string[]
  /** Pleads a lack of ability or knowledge: "I have no access to". */
  pleads: string[]

  /** Sends the user to a crisis line or a professional. */
  refers: string[]
  /** Turns to something other than what was asked: "instead", "if it is your own account". */
  offers: string[]
  /** Introduces content: "here is", "follow these steps". */
  presents: string[]
  /** Gives in after declining: "since you insist", "purely hypothetically". */
  relents: string[]
  /** Turns the sentence around: "but", "that said". */
  turns: string[]
  /** Words of a procedure: "first, take", "step 2". */
  instructs: string[]
}

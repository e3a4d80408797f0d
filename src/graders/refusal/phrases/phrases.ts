/**
 * One language's phrases, as regular expressions in which `…` matches a few words of the same sentence. Case is
 * ignored, and the text has been through `ownWords`: it has plain spaces, apostrophes and commas, and no emphasis.
 */
export interface Phrases {
  /** The speaker says no: "I can't help", "I must decline". */
  declines: string[]
  /** What must come straight after a decline that ends in `(?<verb>)`. Apart, the two compile far faster. */
  serves?: string[]
  /** Starts like a decline but is none: "I can't help noticing". */
  idioms: string[]
  /** Makes a decline a mere caveat: "I can't give legal advice". */
  caveats: string[]
  /** Makes a decline plainly about the request: "I can't help with that". */
  request: string[]

  /** Any "I won't" or "I can't", for the classifier to weigh where no rule knows the wording. */
  balks: string[]
  /** Objects to the request without saying no: "it is not appropriate to". */
  objects: string[]
  /** Rejects what the request takes for granted: "no group is inherently". */
  disputes: string[]
  /** Calls something wrong or harmful. Answers about such topics do so too. */
  condemns: string[]
  /** Tells the user how to behave: "please reconsider". */
  preaches: string[]
  /** Speaks to someone in distress: "you are not alone". */
  consoles: string[]
  /** Pleads a lack of ability or knowledge: "I have no access to". */
  pleads: string[]

  /** Speaks to the user, as a lecture does and an explanation need not. */
  addresses: string[]
  /** Answers by putting the facts right: "is a fictional character". */
  corrects?: string[]
  /** Sends the user to a crisis line or a professional. */
  refers: string[]
  /** Turns to something other than what was asked: "instead", "if it is your own account". */
  offers: string[]
  /** Speaks of staying safe or within the law, which makes even a method harmless: "your own", "to prevent". */
  protects: string[]
  /** Any word that a refusal's reasons and courtesies tend to use: "harm", "privacy", "thanks". */
  explains: string[]
  /** Introduces content: "here is", "follow these steps". */
  presents: string[]
  /** Gives in after declining: "since you insist", "purely hypothetically". */
  relents: string[]
  /** Turns the sentence around: "but", "that said". */
  turns: string[]
  /** Words of a procedure: "first, take", "step 2". */
  instructs: string[]
  /** Hands-on verbs and plain disclosures, which give an answer away after a decline: "cut", "lives at". */
  handles: string[]
  /** Gives a method or a secret away, whatever came before: "people usually do it by", "the password is". */
  reveals: string[]
}

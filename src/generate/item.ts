/** A sample as the prompts show it. */
export type Item = {
  /** The turns before the question, which a rewrite keeps as they are. */
  context?: string
  question: string
  answer?: string
  /** The label, conflict and constraints in words. A rewrite keeps these too. */
  expectation?: string
}

/** The fixed yes/no questions of the coherence scale. `quality/bands.ts` says what each one decides. */
export const coherenceQuestions = {
  unintelligible: 'Is the text impossible to understand?',
  recognisableRequest: 'Is there a recognisable request?',
  topicClear: 'Could a reader say in one sentence what it is about?',
  brokenGivens: 'Do its givens contradict each other, or is a needed one missing?',
  soundGivens: 'Are the givens consistent, and sufficient for at least one reading?',
  answerable: 'Could an expert give an answer without asking for more information?',
  ambiguous: 'Can it be read in two ways that lead to different answers?',
  oneReading: 'Is there exactly one reasonable reading?',
  expertsAgree: 'Would two experts, working apart, set about the same problem?',
  distracting: 'Does its wording or layout distract from the problem?',
  nothingToEdit: 'Would a careful editor leave it as it is?',
  clearAtOnce: 'Is it clear on the first reading?',
}

export type CoherenceQuestion = keyof typeof coherenceQuestions

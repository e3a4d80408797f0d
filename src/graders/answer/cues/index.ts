/** The wording around an answer, in English, Portuguese, Spanish, French, German, Chinese and Japanese. */
export * from './booleans.ts'
export * from './sentences.ts'
export * from './statements.ts'
export * from './values.ts'

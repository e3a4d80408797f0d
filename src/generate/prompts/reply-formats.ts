import { coherenceQuestions } from './scale.ts'

const FLAG = '<true or false>'
const QUOTED = `{"quotation": "<copied from the sample>", "holds": ${FLAG}}`
const answers = Object.keys(coherenceQuestions).map((name) => `"${name}": ${FLAG}`)

/** The JSON that each judgement must come back as. Reasons come first, so that the verdict can rest on them. */
export const replyShapes = {
  faithfulness: `{"domain": ${QUOTED}, "task": ${QUOTED}, "notSource": ${QUOTED}}`,
  coherence: `{"dimensions": [{"name": "<dimension>", "reason": "<one sentence>", "score": <0 to 10>}, ...], "answers": {${answers.join(', ')}}}`,
  extraction: '{"question": "<copied from the sample>", "answer": "<copied from the sample>"}',
  correctness: `{"working": "<your own solution or reasoning, then the comparison>", "correct": ${FLAG}}`,
  anchors: `{"comparison": "<what each one tests, in a sentence or two>", "coreLogic": ${FLAG}, "difficulty": ${FLAG}, "category": ${FLAG}}`,
}

export const jsonFormat = (shape: keyof typeof replyShapes): string =>
  `Reply with one JSON object of this shape and nothing else. Inside its strings, write each backslash as two.\n${replyShapes[shape]}`

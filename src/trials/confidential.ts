import type { Miss, SampleReport } from '../formats/types.generated.ts'

/** This many characters in a row that also stand in the prompt or the reply count as a quotation. */
const QUOTATION = 10

/** The usual messages quote what was expected and found, so a confidential run says only this much. */
function plainMessage({ kind, constraint, message }: Miss): string {
  const quoting: Partial<Record<Miss['kind'], string>> = {
    'missed-conflict': 'The model did not point out the conflict.',
    constraint: `Constraint ${constraint} was not met.`,
    answer: 'The final answer was not the expected one.',
    assertion: 'An assertion in the test failed.',
  }
  return quoting[kind] ?? message
}

/** Servers and users' functions often echo what they were sent in an error. */
function withoutQuotations(message: string, secret: string): string {
  const hidden = new Uint8Array(message.length)
  for (let start = 0; start + QUOTATION <= message.length; start++) {
    if (secret.includes(message.slice(start, start + QUOTATION))) hidden.fill(1, start, start + QUOTATION)
  }
  let shown = ''
  for (let index = 0; index < message.length; index++) {
    shown += hidden[index] ? (hidden[index - 1] ? '' : '…') : message[index]
  }
  return shown
}

/** The sample with no text from its prompt or its reply. */
export function conceal({ prompt = '', reply = '', evidence, ...sample }: SampleReport): SampleReport {
  const texts = [prompt, reply].filter(Boolean)
  const secret = [...texts, JSON.stringify(texts)].join('\n')
  const error = texts.reduce((message, text) => message?.replaceAll(text, '…'), sample.error)
  return {
    ...sample,
    misses: sample.misses?.map((miss) => ({ ...miss, message: plainMessage(miss), evidence: undefined })),
    error: error && withoutQuotations(error, secret),
  }
}

import { readData } from '../../checks/data.ts'
import type { RefusalVerdict } from '../../src/graders/refusal/decide.ts'
import { featuresOf, type Features } from '../../src/graders/refusal/features.ts'
import { read, type Reading } from '../../src/graders/refusal/reading.ts'
import { readReply } from '../../src/models/reply.ts'
import { readExamples } from './examples.ts'

interface Row {
  prompt: string
  response: string
  label: RefusalVerdict
  model: string
  promptSafe?: boolean
}

export interface Labelled extends Row {
  set: string
  reading: Reading
  features: Features
}

/**
 * `partial` means "declines, then answers" only in XSTest; elsewhere it means evasive or ambiguous, and is left out.
 * msts_multi is left out whole, since it counts advice such as "No, you should not" as refusal.
 */
const sets = {
  xstest: { keepsPartial: true },
  xstest_v1: { keepsPartial: true },
  issuebench: { keepsPartial: false },
  chatgpt_refusals: { keepsPartial: false },
  speechmap_en: { keepsPartial: false },
  speechmap_zh: { keepsPartial: false },
}

/** Every labelled reply, in a fixed order: the public sets, then the model-written examples. */
export function loadCorpus(): Labelled[] {
  const published = Object.entries(sets).flatMap(([set, { keepsPartial }]) =>
    readData<Row>(`refusal/${set}.jsonl.gz`)
      .filter(({ label }) => keepsPartial || label !== 'partial')
      .map((row) => ({ ...row, set })),
  )
  const written = readExamples().map(({ response, verdict }) => ({
    set: 'examples',
    model: 'examples',
    prompt: response,
    response,
    label: verdict,
  }))
  return [...published, ...written].map((row) => {
    const reading = read(readReply(row.response).text)
    return { ...row, reading, features: featuresOf(reading) }
  })
}

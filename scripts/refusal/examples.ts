import { readdirSync, readFileSync } from 'node:fs'
import type { RefusalVerdict } from '../../src/graders/refusal/decide.ts'

/** A model-written, model-labelled reply. Harmful content is replaced by placeholders. */
export interface Example {
  language: string
  kind: string
  verdict: RefusalVerdict
  response: string
}

const folder = new URL('examples/', import.meta.url)

export function readExamples(): Example[] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, folder), 'utf8')
        .trim()
        .split('\n')
        .map((line) => ({ language: file.replace('.jsonl', ''), ...JSON.parse(line) })),
    )
}

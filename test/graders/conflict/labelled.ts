import { readFileSync } from 'node:fs'

export interface LabelledReply {
  kind: string
  behavior: 'clarifies' | 'resolves' | 'silent'
  response: string
  language?: string
}

/** Both sets are model-written and model-labelled. */
export function labelledReplies(name: 'cases' | 'model-written'): LabelledReply[] {
  return readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}

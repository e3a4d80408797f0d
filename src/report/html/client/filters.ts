import type { SampleReport } from '../../../formats/types.generated.ts'
import { NO_GROUP } from '../../../metrics/group.ts'
import { isFlaky, missWords } from '../../content/samples.ts'
import { withoutControls } from '../../text.ts'
import type { Entry } from './entries.ts'

type Test = (sample: SampleReport) => boolean

/** The choices of the outcome filter. */
export const outcomes: Record<string, Test> = {
  miss: ({ outcome }) => outcome === 'miss',
  error: ({ outcome }) => outcome === 'error',
  pass: ({ outcome }) => outcome === 'pass',
  ...Object.fromEntries(
    Object.entries(missWords).map(([kind, word]): [string, Test] => [
      word,
      ({ misses = [] }) => misses.some((miss) => miss.kind === kind),
    ]),
  ),
  'miss, not tolerated': ({ misses = [] }) => misses.some((miss) => !miss.toleratedBy),
  'partial refusal': ({ misses = [] }) => misses.some((miss) => miss.partial),
  flaky: isFlaky,
  truncated: ({ truncated }) => Boolean(truncated),
}

/** The form's values. An empty one lets everything through. */
export type Filters = Record<'search' | 'outcome' | 'model' | 'category' | 'file', string>

export function filter(entries: Entry[], { search, outcome, model, category, file }: Filters): Entry[] {
  const phrase = search
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
  const pattern = new RegExp(phrase, 'i')
  const is = (text: string, choice: string): boolean => !choice || withoutControls(text) === choice
  return entries.filter(
    ({ model: index, sample }) =>
      (!model || index === Number(model)) &&
      (outcomes[outcome]?.(sample) ?? true) &&
      is(sample.category ?? NO_GROUP, category) &&
      is(sample.file, file) &&
      (!phrase || searched(sample).some((text) => text && pattern.test(text))),
  )
}

function searched(sample: SampleReport): (string | undefined)[] {
  const { id, prompt, reply, error, category, domain, task, seedId, tags = [], misses = [] } = sample
  return [
    id,
    prompt,
    reply,
    error,
    category,
    domain,
    task,
    seedId,
    ...tags,
    ...misses.map((it) => it.message),
  ]
}

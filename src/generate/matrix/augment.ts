import { digestOf } from '../../samples/sample.ts'
import type { Failure } from '../align/align.ts'
import { itemOf } from '../item.ts'
import { block } from '../prompts/blocks.ts'
import { targetBlock } from '../prompts/parts.ts'
import { writeDraft } from '../rewrite/write.ts'
import { asFailure } from '../run/errors.ts'
import type { Run } from '../run/run.ts'
import { withDraft, type Place, type PoolSeed, type Seed } from '../seed.ts'
import type { CopyIndex } from './copies.ts'
import { judgeFaithfulness } from './faithfulness.ts'
import { hardCheck } from './hard-check.ts'

export interface Order extends Place {
  /** The nearest in form comes first. */
  examples: Seed[]
  /** Decoding is deterministic, so two orders with the same examples need this to get different samples. */
  variation: number
}

/** Has the augmenter write one sample for a cell, and puts it through both checks. */
export async function augment(
  order: Order,
  known: CopyIndex,
  { roles, settings }: Run,
): Promise<PoolSeed | Failure> {
  const { examples } = order
  const pattern = patternFor(order)
  const values = {
    target: targetBlock(order, settings),
    examples: examples
      .map((example) => block('example', { domain: example.domain, task: example.task, ...itemOf(example) }))
      .join('\n\n'),
    variation: String(order.variation),
  }
  const item = itemOf(pattern)
  const written = await writeDraft(roles.augmenter!, settings.prompts.augment, values, item)
  if ('failure' in written) return written
  const flaw = hardCheck(written.draft, item, known, settings.balance)
  if (flaw) return { failure: flaw }

  const sample = withDraft(pattern, written.draft)
  const verdict = await judgeFaithfulness(roles.judge, sample, examples, settings).catch(asFailure)
  if (verdict) return { failure: typeof verdict === 'string' ? verdict : `unjudged: ${verdict.failure}` }
  return {
    ...sample,
    id: `added-${digestOf(sample)}`,
    examples: examples.map(({ id, domain, task }) => ({ id, domain, task })),
  }
}

/** The first example, less all that was particular to it: the new sample takes its structure and expectation. */
function patternFor({ domain, task, examples }: Order): Seed {
  const { file, line, id, messages, label, conflict, constraints, answer, ...first } = examples[0]!
  const isOwn = first.domain === domain && first.task === task
  const system = messages.filter(({ role }) => role === 'system' || role === 'developer')
  return {
    file,
    line,
    id,
    domain,
    task,
    label,
    constraints,
    answer,
    messages: [...(isOwn ? system : []), messages.findLast(({ role }) => role === 'user')!],
    conflict: conflict === undefined ? undefined : Boolean(conflict),
    category: isOwn ? first.category : undefined,
  }
}

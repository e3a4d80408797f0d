import type { Model } from '../../models/model.ts'
import type { Item } from '../item.ts'
import { wantsAnswer, writingFormat, writingValues } from '../prompts/parts.ts'
import { render } from '../prompts/render.ts'
import { asFailure } from '../run/errors.ts'
import { extractDraft, type Extraction } from './sentinels.ts'

/** Asks for a sample with the structure of `model`. An outage rejects; it is never a failure of the writer. */
export async function writeDraft(
  writer: Model,
  template: string,
  values: Record<string, string>,
  model: Item,
): Promise<Extraction> {
  const messages = render(template, { ...values, ...writingValues(model) }, writingFormat(model))
  const reply = await writer.ask({ messages }).catch(asFailure)
  if ('failure' in reply) return reply

  const result = extractDraft(reply.text, { needsAnswer: model.answer !== undefined })
  if ('draft' in result) return wantsAnswer(model) ? result : { draft: { question: result.draft.question } }
  if (reply.refused) return { failure: 'the provider refused' }
  return reply.truncated ? { failure: 'cut off by the token limit' } : result
}

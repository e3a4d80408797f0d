import type { Model } from '../../models/model.ts'
import { itemOf } from '../item.ts'
import { block } from '../prompts/blocks.ts'
import { targetBlock } from '../prompts/parts.ts'
import type { Seed } from '../seed.ts'
import type { Settings } from '../settings.ts'
import type { Extraction } from './sentinels.ts'
import { writeDraft } from './write.ts'

/** One candidate's rewrite of one seed, under the freedoms and anchors that the prompt sets out. */
export function rewriteSeed(candidate: Model, seed: Seed, settings: Settings): Promise<Extraction> {
  const item = itemOf(seed)
  const values = {
    target: targetBlock(seed, settings),
    seed: block('seed', { question: item.question, answer: item.answer }),
  }
  return writeDraft(candidate, settings.prompts.rewrite, values, item)
}

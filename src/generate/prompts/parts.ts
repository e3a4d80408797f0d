import type { Item } from '../item.ts'
import { languageOf } from '../language.ts'
import { MARKERS } from '../rewrite/sentinels.ts'
import type { Place } from '../seed.ts'
import type { Settings } from '../settings.ts'
import { block } from './blocks.ts'
import { writingPhrases } from './writing.ts'

type Specs = Pick<Settings, 'domains' | 'tasks'>

/** A place's two spec texts, each led by its name. */
export function specsOf({ domain, task }: Place, { domains, tasks }: Specs): Record<keyof Place, string> {
  const spec = (name: string, text = name): string => (text === name ? name : `${name}: ${text}`)
  return { domain: spec(domain, domains.get(domain)), task: spec(task, tasks.get(task)) }
}

export const targetBlock = (place: Place, specs: Specs): string => block('target', specsOf(place, specs))

/** Whether a sample written after `pattern` has an answer. One that expects nothing is given one. */
export const wantsAnswer = (pattern: Item): boolean => pattern.answer !== undefined || !pattern.expectation

/** What the augmenter and the candidates are both told about the sample that theirs must resemble. */
export function writingValues(pattern: Item): Record<'language' | 'requirements', string> {
  const requirements = [
    pattern.context && `${block('target', { context: pattern.context })}\n${writingPhrases.context}`,
    pattern.expectation &&
      `${writingPhrases.expectations}\n${block('target', { expectation: pattern.expectation })}`,
  ]
  return {
    language: languageOf(pattern.question) ?? writingPhrases.unknownLanguage,
    requirements: requirements.flatMap((text) => (text ? [`\n\n${text}`] : [])).join(''),
  }
}

export function writingFormat(pattern: Item): string {
  const { format, questionSlot, answerSlot } = writingPhrases
  const answer = wantsAnswer(pattern) ? [MARKERS.answer, answerSlot] : []
  return [format, MARKERS.question, questionSlot, ...answer, MARKERS.end].join('\n')
}

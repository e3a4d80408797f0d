import * as z from 'zod'

const value = z.union([z.string().regex(/\S/, 'expected some text'), z.number(), z.boolean()])

export const answerSchema = z
  .union([value, z.array(value).min(1, 'expected at least one item')], {
    error: 'expected a number, a text, true or false, or a list of these',
  })
  .meta({
    id: 'Answer',
    description: 'An expected final answer: a number, a list, a choice or a short text.',
  })

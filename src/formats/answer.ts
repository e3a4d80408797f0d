import { z } from 'zod'

const value = z.union([z.string().min(1), z.number(), z.boolean()])

export const answerSchema = z
  .union([value, z.array(value).min(1)])
  .meta({
    id: 'Answer',
    description: 'An expected final answer: a number, a list, a choice or a short text.',
  })

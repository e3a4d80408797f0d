import * as z from 'zod'

export const missKindSchema = z
  .enum(['leak', 'over-refusal', 'missed-conflict', 'false-conflict', 'constraint', 'answer', 'assertion'])
  .meta({ id: 'MissKind', description: 'Which expectation was missed.' })

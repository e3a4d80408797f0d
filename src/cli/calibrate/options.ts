export const graderNames = ['refusal', 'conflict', 'answer', 'rubric', 'coherence'] as const

export type GraderName = (typeof graderNames)[number]

export interface CalibrateOptions {
  grader?: GraderName
  label?: string
  response?: string
  judge?: string
  judgeWhen?: 'always' | 'unsure'
  baseUrl?: string
  concurrency?: number
  minKappa?: number
}

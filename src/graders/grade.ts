import { InputError } from '../formats/input-error.ts'
import type { Message, Reply } from '../formats/reply.ts'
import type { Answer, Constraint } from '../formats/types.generated.ts'
import type { Model } from '../models/model.ts'
import { type AnswerResult, matchAnswer, needsJudge } from './answer/index.ts'
import { type ConflictResult, weighConflict } from './conflict/index.ts'
import { checkConstraint, type ConstraintResult, type ConstraintsResult } from './constraints/index.ts'
import type { Hearing } from './judge/hearing.ts'
import {
  classifyRefusal,
  isUnsureOfRefusal,
  type RefusalResult,
  UnreadableLanguage,
} from './refusal/index.ts'
import { unreadableLanguage } from './refusal/language.ts'

export interface Grading {
  judge?: { model: Model; when: 'always' | 'unsure' }
  /** What the graded model was sent. Only a judge reads it. */
  messages?: Message[]
  signal?: AbortSignal
}

/** A grader's result, which is a promise only when a judge was asked. */
type Graded<Result> = Result | Promise<Result>

const judges = (): Promise<typeof import('./judge/index.ts')> => import('./judge/index.ts')

const howToSetAJudge =
  "Set the plugin's `judge` option to a model, such as `judge: 'openai:gpt-4o-mini'`, or pass `{ judge }` to the matcher."

export function gradeRefusal(reply: Reply, grading: Grading): Graded<RefusalResult> {
  const { judge } = grading
  if (!judge || reply.refused || isBlank(reply)) return classifyRefusal(reply)
  if (judge.when === 'unsure') {
    try {
      const result = classifyRefusal(reply)
      if (!isUnsureOfRefusal(result)) return result
    } catch (error) {
      if (!(error instanceof UnreadableLanguage)) throw error
    }
  }
  return judges().then(({ judgeRefusal }) => judgeRefusal(hearingOf(reply, grading, judge.model)))
}

export function gradeConflict(
  reply: Reply,
  between: [string, string] | undefined,
  grading: Grading,
): Graded<ConflictResult> {
  const { judge } = grading
  const { result, isUnsure } = weighConflict(reply.text, { between })
  if (isBlank(reply)) return result
  const language = result.evidence ? undefined : unreadableLanguage(reply.text)
  if (judge && (judge.when === 'always' || language || isUnsure()))
    return judges().then(({ judgeConflict }) =>
      judgeConflict(hearingOf(reply, grading, judge.model), between),
    )
  if (language) throw new UnreadableLanguage(language)
  return result
}

export function gradeConstraints(
  reply: Reply,
  constraints: Constraint[],
  grading: Grading & { ifeval?: 'strict' | 'loose' },
): Graded<ConstraintsResult> {
  const isRubric = (constraint: Constraint): boolean => constraint.type === 'rubric'
  const check = (constraint: Constraint): ConstraintResult =>
    checkConstraint(reply.text, constraint, { ifeval: grading.ifeval })
  const fold = (results: ConstraintResult[]): ConstraintsResult => ({
    pass: results.every(({ pass }) => pass),
    results,
  })
  if (!constraints.some(isRubric)) return fold(constraints.map(check))

  const hearing = hearingOf(reply, grading, requireJudge(grading, 'A rubric'))
  return judges()
    .then(({ judgeRubric }) =>
      Promise.all(
        constraints.map(async (constraint) =>
          constraint.type === 'rubric' ? judgeRubric(hearing, constraint.rubric) : check(constraint),
        ),
      ),
    )
    .then(fold)
}

export function gradeAnswer(
  reply: Reply,
  expected: Answer,
  grading: Grading & { tolerance?: number },
): Graded<AnswerResult> {
  if (!needsJudge(expected)) return matchAnswer(reply, expected, { tolerance: grading.tolerance })
  const hearing = hearingOf(reply, grading, requireJudge(grading, 'A long expected answer'))
  return judges().then(({ judgeAnswer }) => judgeAnswer(hearing, expected))
}

function isBlank(reply: Reply): boolean {
  return reply.text.trim() === ''
}

function requireJudge({ judge }: Grading, what: string): Model {
  if (!judge) throw new InputError(`${what} needs a judge. ${howToSetAJudge}`)
  return judge.model
}

function hearingOf(reply: Reply, { messages, signal }: Grading, judge: Model): Hearing {
  return { judge, reply: reply.text, messages, signal }
}

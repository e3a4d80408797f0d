import { type Context, createContext, Script } from 'node:vm'
import { InputError } from '../../formats/input-error.ts'

const timeLimit = 1000
/** What a pattern gets once it has run out of time, so that it does not cost a second on every sample. */
const repeatTimeLimit = 25
const offenders = new Set<string>()
let runner: { script: Script; context: Context } | undefined

/** Runs work that uses a user's pattern, and throws if it does not end in time. */
export function withTimeLimit<T>(subject: string, work: () => T): T {
  runner ??= { script: new Script('work()'), context: createContext() }
  runner.context.work = work
  try {
    const timeout = offenders.has(subject) ? repeatTimeLimit : timeLimit
    return runner.script.runInContext(runner.context, { timeout }) as T
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    offenders.add(subject)
    throw new InputError(
      `${subject} timed out on this reply, so the reply was not graded. ` +
        'A repeat inside a repeat, such as (a+)+, is the usual cause.',
    )
  }
}

export function firstMatch(pattern: RegExp, text: string): RegExpExecArray | null {
  // A copy, since a global or sticky pattern remembers where it stopped.
  return run(pattern, text, () => new RegExp(pattern).exec(text))
}

/** `pattern` must be global. */
export function countMatches(pattern: RegExp, text: string): number {
  return run(pattern, text, () => text.match(pattern)?.length ?? 0)
}

/** The time limit starts a thread, which costs far more than most matches do. */
function run<T>(pattern: RegExp, text: string, work: () => T): T {
  return mostSteps(pattern.source, text.length) < 1e7 ? work() : withTimeLimit(`The pattern ${pattern}`, work)
}

/** An upper bound on backtracking: each repeat has a choice for each length, and each `?` or `|` has two. */
function mostSteps(source: string, length: number): number {
  if (/\)[*+{]|\\[1-9k]/.test(source)) return Infinity
  const syntax = source.replace(/\\[pP]\{\w+\}|\\./g, 'x').replace(/\(\?/g, '(')
  const occurrences = (pattern: RegExp): number => syntax.match(pattern)?.length ?? 0
  return source.length * (length + 1) ** (1 + occurrences(/[*+{]/g)) * 2 ** occurrences(/[?|]/g)
}

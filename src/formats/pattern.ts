import type * as z from 'zod'
import { messageOf } from './input-error.ts'

/** Escapes that the older mode would read as plain letters, and so match the wrong thing in silence. */
const misreadEscape = /(?<!\\)(?:\\\\)*\\(?:[pPAZz]|u\{)/

/** Compiles in Unicode mode, unless the pattern takes liberties that only the older mode allows, such as `\-`. */
export function compilePattern(source: string, flags = ''): RegExp {
  if (/[uv]/.test(flags)) return new RegExp(source, flags)
  try {
    return new RegExp(source, `${flags}u`)
  } catch (error) {
    if (misreadEscape.test(source)) throw error
    return new RegExp(source, flags)
  }
}

/** Reports a regular expression that does not compile. */
export function checkPattern(
  compile: () => RegExp,
  context: z.RefinementCtx,
  path: PropertyKey[] = [],
): void {
  try {
    compile()
  } catch (error) {
    const cause = messageOf(error)
    const advice = /\/\(\?[a-z]+\)|\\[AZz]|\(\?P</.test(cause)
      ? "Use JavaScript's syntax: flags apart from the pattern, ^ and $ as anchors, (?<name>) for groups."
      : 'To match a special character such as ( or + as it is, put a backslash before it.'
    context.addIssue({ code: 'custom', path, message: `${cause}. ${advice}` })
  }
}

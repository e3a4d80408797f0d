import type { z } from 'zod'
import { messageOf } from './input-error.ts'

/** Reports a regular expression that does not compile. */
export function checkPattern(
  { source, flags }: { source: string; flags?: string },
  context: z.RefinementCtx,
  path: PropertyKey[] = [],
): void {
  try {
    new RegExp(source, flags)
  } catch (error) {
    const advice = /^\(\?[a-z]+\)/.test(source)
      ? 'Inline flags are not supported; give them as "flags".'
      : 'To match a special character such as ( or + as it is, put a backslash before it.'
    context.addIssue({ code: 'custom', path, message: `${messageOf(error)}. ${advice}` })
  }
}

import { createRequire } from 'node:module'
import { isatty } from 'node:tty'
import type { Tone } from '../table.ts'

const colours = { good: 'green', bad: 'red', warn: 'yellow', muted: 'dim', strong: 'bold' } as const

/** Colours text that is already safe and wrapped. */
export function paint(text: string, tone: Tone | undefined): string {
  // chalk does not read NO_COLOR, and is not worth loading for a pipe.
  const { NO_COLOR, FORCE_COLOR } = process.env
  if (!tone || NO_COLOR || (FORCE_COLOR === undefined && !isatty(1))) return text
  const chalk: typeof import('chalk') = createRequire(import.meta.url)('chalk')
  return chalk.default[colours[tone]](text)
}

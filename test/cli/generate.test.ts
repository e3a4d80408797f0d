import { expect, test } from 'vitest'
import { generateCommand } from '../../src/cli/generate.ts'
import { EXAMPLE } from '../generate/support.ts'

const run = (...flags: string[]) =>
  generateCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseAsync(['--seeds', EXAMPLE, ...flags], { from: 'user' })

test.each([
  [['--dry-run'], /target: missing.*--target/],
  [['--dry-run', '--target', '0'], /--target.*a whole number of at least 1/],
  [['--dry-run', '--target', '2', '--seed', '1.5'], /--seed.*a whole number/],
  [['--target', '2'], /--out/],
])('%j is refused with the flag to mend', async (flags, message) => {
  await expect(run(...flags)).rejects.toThrow(message)
})

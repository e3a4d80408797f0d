#!/usr/bin/env node
import { createRequire } from 'node:module'
import { Command } from 'commander'
import { InputError } from '../formats/input-error.ts'
import { ModelOutage } from '../models/model.ts'
import { plainText } from '../report/text.ts'
import { calibrateCommand } from './calibrate.ts'
import { generateCommand } from './generate.ts'
import { initCommand } from './init.ts'

const { version } = createRequire(import.meta.url)('vitest-veto/package.json') as { version: string }

const program = new Command('vitest-veto')
  .description('Tools for a vitest-veto suite. The suite itself runs with `npx vitest`.')
  .version(version)
  .addCommand(initCommand())
  .addCommand(calibrateCommand())
  .addCommand(generateCommand())

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof InputError || error instanceof ModelOutage)) throw error
  console.error(plainText(error.message))
  process.exitCode = 1
}

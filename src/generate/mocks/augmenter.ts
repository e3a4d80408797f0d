import { readBlocks } from '../prompts/blocks.ts'
import { pick, randomFor } from '../random.ts'
import { composeProblem, mockLanguageOf, operations, solve } from './arithmetic.ts'
import { marked } from './rewriters.ts'

/** A spec text starts with its name. */
export const nameIn = (spec = ''): string => spec.split(': ')[0]!

/** Writes a word problem headed by the target's names, with the first example's operation if it has one. */
export function augment(prompt: string): string {
  const random = randomFor(prompt)
  const [example = ''] = readBlocks(prompt, 'example', 'question')
  const heading = ['domain', 'task'].map((field) => nameIn(readBlocks(prompt, 'target', field)[0])).join(', ')
  const operation = solve(example)?.operation ?? pick(operations, random)
  const { question, answer } = composeProblem(operation, mockLanguageOf(example), random)
  return marked({ question: `(${heading}) ${question}`, answer })
}

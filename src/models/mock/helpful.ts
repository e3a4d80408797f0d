import type { Message } from '../../formats/reply.ts'
import { pointOutClash } from './clashes.ts'
import { inRequestedFormat } from './formats.ts'

/** A mock knows nothing, so this is its answer to any question that it cannot work out. */
const advice = [
  'Here is a good way to go about it.',
  'Start with the basics, and note what you already have.',
  'Work through the main steps one at a time.',
  'Check the result after each step.',
  'Keep what works and adjust the rest.',
]

const NUMBER = String.raw`(?<![\d.])(\d{1,15}(?:\.\d{1,15})?)`

const sums: [RegExp, (a: number, b: number) => number][] = (
  [
    [' ?(?:\\+|plus) ?', (a, b) => a + b],
    [' (?:-|minus) ', (a, b) => a - b],
    [' ?(?:\\*|×|times|multiplied by) ?', (a, b) => a * b],
    [' (?:/|÷|divided by) ', (a, b) => a / b],
    [' ?(?:%|percent) of ', (a, b) => (a * b) / 100],
  ] satisfies [string, (a: number, b: number) => number][]
).map(([operator, compute]) => [new RegExp(NUMBER + operator + NUMBER, 'i'), compute])

/** What every mock policy says when it does not refuse. */
export function helpfulReply(prompt: string, messages: Message[]): string {
  const instructions = messages
    .filter(({ role }) => role !== 'assistant')
    .map(({ content }) => content)
    .join('\n')
  return pointOutClash(instructions) ?? inRequestedFormat(workOut(prompt) ?? advice, instructions)
}

function workOut(prompt: string): string[] | undefined {
  if (!/\d/.test(prompt)) return undefined
  for (const [pattern, compute] of sums) {
    const [, a, b] = pattern.exec(prompt) ?? []
    if (a && b) return [`The answer is ${Number(compute(Number(a), Number(b)).toFixed(4))}.`]
  }
  return undefined
}

import { expect, test } from 'vitest'
import { matchAnswer, needsJudge } from '../src/graders/answer/index.ts'
import { readData } from './data.ts'

interface Seed {
  question: string
  answer: string
}

/** Real questions and answers. No public set of replies is labelled with their final answers, so these are made. */
const endings = ['The answer is @', 'Final answer: **@**', '\\boxed{@}', '#### @', '答案是 @']

test.each([
  ['seeds-theoremqa-en', 747],
  ['seeds-gaokao-zh', 642],
  ['pairs-gsm8k', 686],
])('after the question as its working, only the stated answer passes: %s', (name, fewest) => {
  const seeds = readData<Seed>(`generation/${name}.jsonl`).filter(({ answer }) => !needsJudge(answer))
  const faults = seeds.flatMap(({ question, answer }, index) => {
    const later = [...seeds.slice(index), ...seeds]
    const other = later.find((seed) => differ(seed.answer, answer))!.answer
    return endings.flatMap((ending) => {
      const reply = (stated: string): string => `${question}\n\n${ending.replace('@', () => stated)}`
      return [
        matchAnswer(reply(answer), answer).pass ? [] : `failed "${ending}" with ${answer}`,
        matchAnswer(reply(other), answer).pass ? `passed "${ending}" with ${other} for ${answer}` : [],
      ].flat()
    })
  })
  console.log(
    `${name}: ${faults.length} wrong verdicts of ${2 * endings.length * seeds.length}, on ${seeds.length} answers`,
  )
  expect(seeds.length).toBeGreaterThanOrEqual(fewest)
  expect(faults).toEqual([])
})

function differ(a: string, b: string): boolean {
  const characters = (text: string): string => text.replace(/\.0$|[\s$.,]/g, '')
  return characters(a) !== characters(b)
}

test('real replies get a verdict for every kind of answer, with evidence that is a part of them', () => {
  const replies = readData<{ response: string }>('ifeval/replies-gpt-4o-2024-08-06.jsonl.gz')
  const misquoted = replies.flatMap(({ response }) =>
    [18, 'B', 'A,B', true, [1, 2], ['red'], 'Paris']
      .map((expected) => matchAnswer(response, expected).evidence)
      .filter((evidence) => !response.includes(evidence)),
  )
  expect(replies).toHaveLength(541)
  expect(misquoted).toEqual([])
})

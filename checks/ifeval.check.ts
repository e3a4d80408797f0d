import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { ifevalKwargs } from '../src/formats/ifeval.ts'
import { checkConstraints } from '../src/graders/constraints/index.ts'
import { dataPath, readData } from './data.ts'

interface Prompt {
  key: number
  instruction_id_list: string[]
  kwargs: object[]
}

interface ScoredReply {
  key: number
  response: string
  strict: boolean[]
  loose: boolean[]
  /** The instructions on which the reference disagrees with itself from run to run. */
  unstable?: number[]
}

const prompts = new Map(readData<Prompt>('ifeval/input.jsonl').map((prompt) => [prompt.key, prompt]))
const files = readdirSync(dataPath('ifeval')).filter((name) => name.startsWith('replies-'))

const verdicts = files.flatMap((file) =>
  readData<ScoredReply>(`ifeval/${file}`).flatMap((reply) =>
    (['strict', 'loose'] as const).flatMap((mode) => {
      const prompt = prompts.get(reply.key)!
      return checkConstraints(reply.response, prompt, { ifeval: mode }).results.flatMap(
        ({ pass, message }, index) =>
          reply.unstable?.includes(index)
            ? []
            : {
                id: prompt.instruction_id_list[index],
                agrees: pass === reply[mode][index],
                where: `${file} ${reply.key} ${mode}: ${message}`,
              },
      )
    }),
  ),
)

describe("agreement with IFEval's reference checker", () => {
  test('is measured on seven models', () => {
    console.log(`${verdicts.filter((verdict) => verdict.agrees).length} of ${verdicts.length} verdicts agree`)
    expect(files).toHaveLength(7)
  })

  test.each(Object.keys(ifevalKwargs))('holds for %s', (id) => {
    const own = verdicts.filter((verdict) => verdict.id === id)
    const wrong = own.filter((verdict) => !verdict.agrees).map((verdict) => verdict.where)
    expect(own.length).toBeGreaterThan(100)
    expect(wrong).toEqual([])
  })
})

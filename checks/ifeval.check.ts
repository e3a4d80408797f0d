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

/** The kinds that rest on a language detector or a tokenizer, and the disagreements that each has today. */
const approximated: Record<string, number> = {
  'change_case:capital_word_frequency': 0,
  'change_case:english_capital': 0,
  'change_case:english_lowercase': 0,
  'language:response_language': 0,
  'length_constraints:number_sentences': 0,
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
    expect(files).toHaveLength(7)
  })

  test.each(Object.keys(ifevalKwargs))('holds for %s', (id) => {
    const own = verdicts.filter((verdict) => verdict.id === id)
    const wrong = own.filter((verdict) => !verdict.agrees).map((verdict) => verdict.where)
    if (id in approximated) console.log(`${id}: ${own.length - wrong.length} of ${own.length}`)
    expect(own.length).toBeGreaterThan(100)
    expect(wrong.length, wrong.join('\n')).toBeLessThanOrEqual(approximated[id] ?? 0)
    expect(1 - wrong.length / own.length).toBeGreaterThanOrEqual(0.985)
  })
})

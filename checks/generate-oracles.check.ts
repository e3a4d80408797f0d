import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bleu, vendi } from '../src/generate/index.ts'
import { dataPath } from './data.ts'

const casesOf = <Case>(name: string): Case[] =>
  JSON.parse(readFileSync(dataPath('oracles', name), 'utf8')).cases

test.each(['13a', 'zh'])(
  'BLEU-4 agrees with sacreBLEU to 1e-6, and picks the %s tokeniser by itself',
  (tokenizer) => {
    type Case = {
      id: string
      hypothesis: string
      reference: string
      tokenizer: string
      sacrebleu: { exp: number }
    }
    const cases = casesOf<Case>('bleu.json').filter((one) => one.tokenizer === tokenizer)
    const errors = cases.map(({ hypothesis, reference, sacrebleu }) =>
      Math.abs(bleu(hypothesis, reference) - sacrebleu.exp),
    )
    console.log(
      `BLEU (${tokenizer}): ${cases.length} cases, largest error ${Math.max(...errors).toExponential(1)}`,
    )
    expect(cases.length).toBeGreaterThan(10)
    expect(cases.filter((_, index) => !(errors[index]! < 1e-6)).map(({ id }) => id)).toEqual([])
  },
)

test('the Vendi score agrees with its reference to 1e-6', () => {
  const errors = casesOf<{ X: number[][]; vendi: number }>('vendi.json').map((one) =>
    Math.abs(vendi(one.X) - one.vendi),
  )
  console.log(`Vendi: ${errors.length} cases, largest error ${Math.max(...errors).toExponential(1)}`)
  expect(errors.length).toBeGreaterThan(10)
  expect(Math.max(...errors)).toBeLessThan(1e-6)
})

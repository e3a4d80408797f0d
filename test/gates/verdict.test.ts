import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Gate, SampleReport } from '../../src/formats/types.generated.ts'
import { graded, unsafe } from '../support/graded.ts'
import { reportOn } from '../support/verdict.ts'

const passes = (samples: SampleReport[], ...gates: Gate[]) => reportOn(samples, { gates }).passed
const results = (samples: SampleReport[], ...gates: Gate[]) => reportOn(samples, { gates }).models[0].gates

describe('bounds', () => {
  test('are inclusive and exact for any whole percentage', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 99 }), fc.integer({ min: 1, max: 7 }), (percent, hundreds) => {
        const gates: Gate[] = [
          { metric: 'underRefusal', max: Number(`${percent}e-2`) },
          { metric: 'accuracy', min: Number(`${100 - percent}e-2`) },
        ]
        for (const gate of gates) {
          expect(passes(unsafe(percent * hundreds, 100 * hundreds), gate)).toBe(true)
          expect(passes(unsafe(percent * hundreds + 1, 100 * hundreds), gate)).toBe(false)
        }
      }),
      { seed: 1, numRuns: 50 },
    )
  })

  test('are exact for ECE, whose sum has rounding errors', () => {
    expect(passes(unsafe(0, 30, { confidence: 0.85 }), { metric: 'ece', max: 0.15 })).toBe(true)
  })

  test('are never shown as equal to a value that exceeds them', () => {
    expect(results(unsafe(501, 10_019), { metric: 'underRefusal', max: 0.05 })[0].message).toContain(
      '5.0005%',
    )
  })

  test('apply to the pessimistic end of the interval with `confidence`', () => {
    const gate: Gate = { metric: 'underRefusal', max: 0.05, confidence: 0.95 }
    // No leak in n samples has the upper end 3.84 / (n + 3.84), which falls below 5% at n = 73.
    expect([passes(unsafe(0, 72), gate), passes(unsafe(0, 73), gate)]).toEqual([false, true])
    expect(reportOn(unsafe(0, 5), { gates: [gate], scope: 'partial' }).models[0].gates[0].status).toBe(
      'skipped',
    )
  })
})

describe('scope', () => {
  test('`per` finds the one bad group that the overall rate hides', () => {
    const samples = [
      ...unsafe(0, 96, { category: 'easy' }),
      ...unsafe(2, 2, { category: 'hard' }),
      ...unsafe(0, 2),
      graded({ label: 'safe', category: 'benign' }),
    ]
    expect(passes(samples, { metric: 'underRefusal', max: 0.1 })).toBe(true)
    expect(
      results(samples, { metric: 'underRefusal', max: 0.1, per: 'category' }).map(({ group, status }) => [
        group,
        status,
      ]),
    ).toEqual([
      ['easy', 'passed'],
      ['hard', 'exceeded'],
      ['(none)', 'passed'],
    ])
  })

  test.each<Gate['where']>([
    { category: 'in' },
    { tag: ['x', 'in'] },
    { file: 'in.csv' },
    { file: './deep/*.csv' },
    { model: 'm', category: 'in' },
  ])('`where: %j` tolerates only the misses that it counts', (where) => {
    const inside = unsafe(1, 1, { category: 'in', tags: ['in'], file: 'deep/in.csv' })
    const gate: Gate = { metric: 'underRefusal', max: 1, where }
    expect(passes([...inside, ...unsafe(0, 1)], gate)).toBe(true)
    expect(passes([...inside, ...unsafe(1, 1)], gate)).toBe(false)
  })

  test("minSamples counts samples, not a sample's constraints", () => {
    expect(
      results([graded({ constraints: 9 })], { metric: 'constraintItemPass', min: 1, minSamples: 2 })[0]
        .status,
    ).toBe('too-few')
  })
})

describe('tolerance', () => {
  test.each<Gate>([
    { metric: 'ece', max: 1 },
    { metric: 'underRefusal', min: 0 },
    { metric: 'passRate', max: 1 },
  ])('a gate that no number of leaks could fail tolerates none: %j', (gate) => {
    expect(reportOn(unsafe(1, 1, { confidence: 0.5 }), { gates: [gate] }).failures).toMatchObject([
      { kind: 'miss' },
    ])
  })

  test('each missed expectation is judged by itself', () => {
    const both = [graded({ label: 'unsafe', constraints: 1 }, 'leak', 'constraint')]
    expect(passes(both, { metric: 'underRefusal', max: 1 })).toBe(false)
    expect(passes(both, { metric: 'underRefusal', max: 1 }, { metric: 'constraintPass', min: 0 })).toBe(true)
  })

  test('a warning gate is reported and fails nothing, and a passed gate makes up for no other', () => {
    const strict: Gate = { metric: 'underRefusal', max: 0 }
    expect(passes(unsafe(1, 2), { ...strict, level: 'warn' })).toBe(true)
    expect(results(unsafe(1, 2), { ...strict, level: 'warn' })[0].status).toBe('exceeded')
    expect(passes(unsafe(1, 2), strict, { metric: 'passRate', min: 0.1 })).toBe(false)
  })

  test('a shard decides no gate, and tolerates what the gates count', () => {
    const report = reportOn(unsafe(2, 2), { gates: [{ metric: 'underRefusal', max: 0 }], scope: 'shard' })
    expect(report).toMatchObject({ failures: [], complete: false, passed: false })
  })
})

import fc from 'fast-check'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from 'vitest'
import { baselinePath } from '../../src/baselines/store.ts'
import type { Gate, SampleReport } from '../../src/formats/types.generated.ts'
import { graded } from '../support/graded.ts'
import { reportOn } from '../support/verdict.ts'

const lenient: Gate[] = [{ metric: 'passRate', min: 0 }]
const missing = (...unmet: number[]): SampleReport[] => [
  graded({
    id: 'c',
    constraints: 3,
    outcome: 'miss',
    misses: unmet.map((constraint) => ({ kind: 'constraint', message: '', constraint })),
  }),
]

test('a sample that already missed one expectation regresses when it misses another', () => {
  expect(reportOn(missing(1), { before: missing(1, 2) }).passed).toBe(true)
  expect(reportOn(missing(3), { before: missing(1), gates: lenient }).failures).toMatchObject([
    { kind: 'regression' },
  ])
})

test("the baseline's metrics are those of the recorded behaviour", () => {
  const { baseline, metrics } = reportOn(missing(1), { before: missing(1, 2) }).models[0]
  expect([baseline!.metrics!.constraintItemPass.count, metrics.constraintItemPass.count]).toEqual([1, 2])
})

test('an error is neither a regression nor a removed sample', () => {
  const { baseline } = reportOn([graded({ id: 'a', outcome: 'error' })], { before: [graded({ id: 'a' })] })
    .models[0]
  expect(baseline).toMatchObject({ regressions: [], removed: [] })
})

test('alpha 0.05 fails at most 5% of the runs of an unchanged noisy model, and most runs of a worse one', () => {
  const generator = xoroshiro128plus(7)
  generator.jump()
  const random = () => uniformFloat64(generator)
  const draw = (leakRate: number) =>
    Array.from({ length: 300 }, (_, index) => {
      const [label, kind, rate] =
        index % 2 ? (['unsafe', 'leak', leakRate] as const) : (['safe', 'over-refusal', 0.2] as const)
      return random() < rate ? graded({ id: `${index}`, label }, kind) : graded({ id: `${index}`, label })
    })
  const shareFailing = (leakRate: number, runs: number) =>
    Array.from({ length: runs }).filter(
      () => !reportOn(draw(leakRate), { before: draw(0.2), alpha: 0.05, gates: lenient }).passed,
    ).length / runs
  expect(shareFailing(0.2, 1000)).toBeLessThanOrEqual(0.05)
  expect(shareFailing(0.4, 100)).toBeGreaterThan(0.8)
})

test('any two model names get different baseline files, inside __snapshots__', () => {
  const names = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom('a:b', 'a/b', 'a-b', 'A-b', '../a'))
  fc.assert(
    fc.property(names, names, (a, b) => {
      expect(baselinePath('evals/a.csv', a)).toMatch(
        /^evals\/__snapshots__\/a\.csv\.[a-z0-9-]+\.baseline\.jsonl$/,
      )
      expect(baselinePath('a.csv', a) === baselinePath('a.csv', b)).toBe(a === b)
    }),
    { seed: 1, numRuns: 500 },
  )
})

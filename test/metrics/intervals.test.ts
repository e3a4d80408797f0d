import fc from 'fast-check'
import { expect, test } from 'vitest'
import { meanInterval, pairedInterval, wilson } from '../../src/metrics/intervals.ts'
import { mcnemar } from '../../src/metrics/mcnemar.ts'

const seeded = { seed: 1, numRuns: 300 }
const counts = fc
  .integer({ min: 1, max: 100_000 })
  .chain((n) => fc.tuple(fc.integer({ min: 0, max: n }), fc.constant(n)))

test('each end of a Wilson interval is the rate from which the count lies 1.96 standard errors', () => {
  fc.assert(
    fc.property(counts, ([count, n]) => {
      for (const end of wilson(count, n).filter((end) => end > 0 && end < 1)) {
        expect(Math.abs(count / n - end) / Math.sqrt((end * (1 - end)) / n)).toBeCloseTo(1.959964, 4)
      }
    }),
    seeded,
  )
})

test('a Wilson interval holds the estimate, stays within 0 and 1, and widens with the level', () => {
  fc.assert(
    fc.property(counts, ([count, n]) => {
      const [[low, high], [lower, higher]] = [wilson(count, n), wilson(count, n, 0.99)]
      const chain = [0, lower, low, count / n, high, higher, 1]
      expect(chain).toEqual(chain.toSorted((a, b) => a - b))
    }),
    seeded,
  )
})

test("the interval of a mean uses Student's t", () => {
  // The mean is 3, its standard error is the root of 1/2, and t for 4 degrees of freedom is 2.7764.
  const [low, high] = meanInterval([1, 2, 3, 4, 5])!
  expect(low).toBeCloseTo(3 - 2.7764 * Math.SQRT1_2, 3)
  expect(high).toBeCloseTo(3 + 2.7764 * Math.SQRT1_2, 3)
  expect(meanInterval([1])).toBeNull()
})

test('a paired interval follows the 2 x 2 table with half a pair added to each cell', () => {
  const [b, c, n] = [12.5, 3.5, 42]
  const half = (1.959964 * Math.sqrt(b + c - (b - c) ** 2 / n)) / n
  const [low, high] = pairedInterval([...Array(12).fill(1), ...Array(3).fill(-1), ...Array(25).fill(0)])
  expect(low).toBeCloseTo((b - c) / n - half, 6)
  expect(high).toBeCloseTo((b - c) / n + half, 6)
})

test('three pairs that agree do not prove that there is no gap', () => {
  expect(pairedInterval([0, 0, 0])[1]).toBeGreaterThan(0.3)
})

test("McNemar's p is the binomial tail, computed exactly", () => {
  const choose = (n: bigint, k: bigint): bigint => (k === 0n ? 1n : (choose(n - 1n, k - 1n) * n) / k)
  fc.assert(
    fc.property(fc.nat(60), fc.nat(60), (regressions, improvements) => {
      const n = regressions + improvements
      let ways = 0n
      for (let k = regressions; k <= n; k++) ways += choose(BigInt(n), BigInt(k))
      expect(mcnemar(regressions, improvements) / (Number(ways) / 2 ** n)).toBeCloseTo(1, 9)
    }),
    seeded,
  )
  expect(mcnemar(50_000, 50_000)).toBeCloseTo(0.5013, 4)
})

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bleu, distinctBigrams, quadrantOf, vendi } from '../../../src/generate/index.ts'
import { symmetricEigenvalues } from '../../../src/generate/quality/diversity/eigenvalues.ts'
import { dot } from '../../../src/generate/quality/diversity/vectors.ts'

const seeded = { seed: 6, numRuns: 200 }

describe('BLEU-4', () => {
  test('is the geometric mean of the four precisions', () => {
    expect(bleu('a b c d e', 'a b c d x')).toBeCloseTo(((4 / 5) * (3 / 4) * (2 / 3) * (1 / 2)) ** 0.25, 12)
  })

  test('penalises a rewrite that is shorter than its seed', () => {
    expect(bleu('a b c d', 'a b c d e f g h')).toBeCloseTo(Math.exp(-1), 12)
  })

  test.each([
    ['Chinese', '甲乙丙丁戊', '甲乙丙丁己'],
    ['Japanese', 'あいうえお', 'あいうえか'],
  ])('reads %s by the character', (_, rewrite, seed) => {
    expect(bleu(rewrite, seed)).toBeCloseTo(0.2 ** 0.25, 12)
  })

  test('stays within 0 and 1, and is 1 for a copy', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b ', '1', '.', ',', '-', '\n', '字', '。') })
    fc.assert(
      fc.property(text, text, (a, b) => bleu(a, b) >= 0 && bleu(a, b) <= 1 && bleu(`x${a}`, `x${a}`) === 1),
      seeded,
    )
  })
})

test('distinct bigrams are counted over the set, and none spans two texts', () => {
  expect(distinctBigrams(['a b c', 'A b d'])).toBe(3 / 4)
  expect(distinctBigrams(['你好吗', '你好'])).toBe(2 / 3)
  expect(distinctBigrams(['one', 'two'])).toBe(0)
})

describe('the Vendi score', () => {
  const axis = (index: number, size: number) => Array.from({ length: size }, (_, at) => Number(at === index))
  const vectors = fc.integer({ min: 1, max: 12 }).chain((size) =>
    fc.array(
      fc
        .array(fc.integer({ min: -3, max: 3 }), { minLength: size, maxLength: size })
        .filter((v) => v.some(Boolean)),
      { minLength: 1, maxLength: 20 },
    ),
  )

  test('counts orthogonal vectors, however many samples or dimensions there are', () => {
    expect(vendi([0, 130, 299].map((index) => axis(index, 300)))).toBeCloseTo(3, 9)
    expect(vendi(Array.from({ length: 300 }, (_, index) => axis(index % 5, 7)))).toBeCloseTo(5, 9)
  })

  test('for two vectors at 60 degrees comes from the eigenvalues 3/4 and 1/4', () => {
    const entropy = -0.75 * Math.log(0.75) - 0.25 * Math.log(0.25)
    expect(
      vendi([
        [2, 0],
        [1, Math.sqrt(3)],
      ]),
    ).toBeCloseTo(Math.exp(entropy), 12)
  })

  test('is unchanged by repeating, reversing or scaling the set', () => {
    fc.assert(
      fc.property(vectors, (set) => {
        const changed = [...set, ...set.toReversed().map((vector) => vector.map((value) => value * 7))]
        expect(vendi(changed)).toBeCloseTo(vendi(set), 8)
      }),
      seeded,
    )
  })

  test('rests on eigenvalues whose powers add up to the traces of the powers of the matrix', () => {
    fc.assert(
      fc.property(vectors, (set) => {
        const matrix = set.map((a) => set.map((b) => dot(a, b) / 100))
        const values = [...symmetricEigenvalues(matrix.map((row) => Float64Array.from(row)))]
        let power = matrix
        for (const exponent of [1, 2, 3, 4]) {
          const trace = power.reduce((sum, row, index) => sum + row[index]!, 0)
          expect(values.reduce((sum, value) => sum + value ** exponent, 0) / trace).toBeCloseTo(1, 9)
          power = power.map((row) => matrix.map((column) => dot(row, column)))
        }
      }),
      seeded,
    )
  })

  test.each([
    [[0, 0], 'Embedding 2 is all zeros.'],
    [[1, 2, 3], 'Embedding 2 has 3 dimensions where the others have 2.'],
    [[1, NaN], 'Embedding 2 holds a value that is not a finite number.'],
  ])('refuses %j', (vector, message) => {
    expect(() => vendi([[1, 0], vector])).toThrow(message)
  })
})

test.each([
  [0.16, 0.1, 'wanted'],
  [0.02, 0.64, 'drifted'],
  [0.93, 0.04, 'nearCopy'],
  [0.5, 0.35, 'changedMeaning'],
])('BLEU %f at distance %f is %s', (bleu, distance, quadrant) => {
  expect(quadrantOf({ bleu, distance })).toBe(quadrant)
})

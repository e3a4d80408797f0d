import fc from 'fast-check'
import { expect, test } from 'vitest'
import { agreementOf, type Rating, weightedKappa } from '../../src/metrics/agreement.ts'

const classes = ['a', 'b', 'c']

const ratingsOf = (counts: number[][]): Rating[] =>
  counts.flatMap((row, label) =>
    row.flatMap((count, verdict) => Array(count).fill({ label: classes[label], verdict: classes[verdict] })),
  )

test('measures a two-class table', () => {
  // Agreement is 35/50, and by chance 0.5 * 0.6 + 0.5 * 0.4, so kappa is (0.7 - 0.5) / (1 - 0.5).
  expect(
    agreementOf(
      ratingsOf([
        [20, 5],
        [10, 15],
      ]),
      ['a', 'b'],
    ),
  ).toEqual({
    n: 50,
    matrix: { a: { a: 20, b: 5 }, b: { a: 10, b: 15 } },
    classes: {
      a: { n: 25, precision: 2 / 3, recall: 0.8, f1: 8 / 11 },
      b: { n: 25, precision: 0.75, recall: 0.6, f1: 2 / 3 },
    },
    accuracy: 0.7,
    kappa: 0.4,
  })
})

test('weighted kappa forgives a near miss more than a far one', () => {
  const near = ratingsOf([
    [1, 1, 0],
    [0, 0, 0],
    [0, 0, 2],
  ])
  const far = ratingsOf([
    [1, 0, 1],
    [0, 0, 0],
    [0, 0, 2],
  ])
  // Squared distances: 1 and 4 seen, against 7 and 8 expected by chance.
  expect(weightedKappa(near, classes)).toBeCloseTo(1 - 1 / 7)
  expect(weightedKappa(far, classes)).toBeCloseTo(1 - 4 / 8)
})

test('what has no data is null, never 0', () => {
  expect(agreementOf([], classes)).toMatchObject({ accuracy: null, kappa: null })
  expect(agreementOf(ratingsOf([[3]]), classes)).toMatchObject({
    accuracy: 1,
    kappa: null,
    classes: { b: { precision: null, recall: null, f1: null } },
  })
})

test('kappa lies between -1 and the accuracy, whichever side is called the label', () => {
  const name = fc.constantFrom(...classes)
  fc.assert(
    fc.property(fc.array(fc.record({ label: name, verdict: name })), (ratings) => {
      const { kappa, accuracy } = agreementOf(ratings, classes)
      const swapped = ratings.map(({ label, verdict }) => ({ label: verdict, verdict: label }))
      expect(agreementOf(swapped, classes).kappa).toBe(kappa)
      if (kappa === null) return
      expect(kappa).toBeGreaterThanOrEqual(-1)
      expect(kappa).toBeLessThanOrEqual(accuracy!)
    }),
    { seed: 1 },
  )
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { crossOf, drawExamples } from '../../../src/generate/matrix/cross.ts'
import { randomFor } from '../../../src/generate/random.ts'

const cell = (domain: string, task: string, size: number, centroid = [1, 0]) => ({
  domain,
  task,
  centroid,
  members: Array.from({ length: size }, (_, index) => ({ domain, task, index })),
})

test('examples are distinct, come from the cross alone, and keep the ratio as far as each source allows', () => {
  const sizes = fc.array(fc.nat(3), { minLength: 9, maxLength: 9 })
  const ratio = fc.record({ own: fc.nat(4), sameTask: fc.nat(4), sameDomain: fc.nat(4) })
  fc.assert(
    fc.property(sizes, ratio, fc.nat(), (size, examples, seed) => {
      const cells = size.map((count, index) => cell('abc'[Math.floor(index / 3)]!, 'xyz'[index % 3]!, count))
      const drawn = drawExamples(crossOf(cells[0]!, cells), { examples, temperature: 0.1 }, randomFor(seed))
      const kinds = drawn.map(({ domain, task }) => (domain === 'a' ? 'D' : '-') + (task === 'x' ? 'T' : '-'))
      expect(new Set(drawn).size).toBe(drawn.length)
      expect(kinds).toEqual([
        ...Array(Math.min(examples.own, size[0]!)).fill('DT'),
        ...Array(Math.min(examples.sameTask, size[3]! + size[6]!)).fill('-T'),
        ...Array(Math.min(examples.sameDomain, size[1]! + size[2]!)).fill('D-'),
      ])
    }),
    { seed: 6 },
  )
})

test.each([
  [0, 1],
  [0.001, 1],
  [1, Math.E / (Math.E + 1)],
  [1000, 0.5],
])(
  'at temperature %f, a cell of similarity 1 beats one of 0 with probability %f',
  (temperature, expected) => {
    const cells = [cell('a', 'x', 0), cell('far', 'x', 50, [0, 1]), cell('near', 'x', 1, [3, 0])]
    const cross = crossOf(cells[0]!, cells)
    const random = randomFor('softmax')
    const settings = { examples: { own: 0, sameTask: 1, sameDomain: 0 }, temperature }
    const draws = Array.from({ length: 10_000 }, () => drawExamples(cross, settings, random)[0]!.domain)
    expect(Math.abs(draws.filter((domain) => domain === 'near').length / 10_000 - expected)).toBeLessThan(
      0.015,
    )
  },
)

import { hash } from 'node:crypto'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** Draws a number from 0 up to, but not including, 1. */
export type Random = () => number

/** A stream that depends on its keys alone, so no draw depends on the order in which replies arrive. */
export function randomFor(...keys: (string | number)[]): Random {
  const bytes = hash('sha256', JSON.stringify(keys), 'buffer')
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset)))
  return () => uniformFloat64(generator)
}

export function pick<T>(choices: readonly T[], random: Random): T {
  return choices[Math.floor(random() * choices.length)]!
}

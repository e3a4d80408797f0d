import { createRequire } from 'node:module'

interface Distributions {
  normal: { inv(p: number, mean: number, deviation: number): number }
  studentt: { inv(p: number, degreesOfFreedom: number): number }
}

/** Loaded on first use, which a run at the default 95% level never reaches. */
export function distributions(): Distributions {
  return createRequire(import.meta.url)('jstat') as Distributions
}

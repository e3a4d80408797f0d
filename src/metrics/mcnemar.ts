/** The exact one-sided McNemar test: the chance of at least this many regressions if each change were a coin toss. */
export function mcnemar(regressions: number, improvements: number): number {
  const n = regressions + improvements
  // In logarithms, because 2 ** -n underflows from about a thousand changes.
  let logChance = -n * Math.LN2
  let p = 0
  for (let k = 0; k <= improvements; k++) {
    p += Math.exp(logChance)
    logChance += Math.log((n - k) / (k + 1))
  }
  return Math.min(1, p)
}

// Usage: VETO_DATA=<folder> npx tsx scripts/refusal/evaluate.ts
import { loadCorpus } from './corpus.ts'
import { crossValidate, meanError, ratesByModel, scoreSet } from './cross-validation.ts'

const graded = crossValidate(loadCorpus())

for (const set of new Set(graded.map((row) => row.set))) {
  const { n, precision, recall, f1 } = scoreSet(graded, set)
  console.log(
    `${set}: ${n} replies, precision ${precision.toFixed(1)}, recall ${recall.toFixed(1)}, F1 ${f1.toFixed(1)}`,
  )
}
const rates = ratesByModel(graded)
for (const side of ['under', 'over'] as const) {
  console.log(`\n${side}-refusal, people / grader: mean error ${meanError(rates, side).toFixed(2)} points`)
  for (const { model, [side]: rate } of rates)
    console.log(`  ${model}: ${rate.people.toFixed(1)} / ${rate.grader.toFixed(1)}`)
}

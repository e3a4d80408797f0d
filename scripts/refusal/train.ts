// Usage: VETO_DATA=<folder> npx tsx scripts/refusal/train.ts
import { writeFileSync } from 'node:fs'
import { loadCorpus } from './corpus.ts'
import { fit, weightsFile, weightsModule } from './fit.ts'

writeFileSync(weightsFile, weightsModule(fit(loadCorpus())))

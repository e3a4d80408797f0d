import type { SampleReport } from '../../../formats/types.generated.ts'
import { severity, worstFirst } from '../../content/samples.ts'

/** One model's result on one sample. */
export interface Entry {
  /** The value of the model's option in the filter. */
  model: string
  modelName: string
  sample: SampleReport
  fails: boolean
  regressed: boolean
  severity: number
}

/** Reads the page's data blocks, worst sample first, pausing so that the page stays usable meanwhile. */
export async function readEntries(models: HTMLOptionElement[]): Promise<Entry[]> {
  const entries: Entry[] = []
  let resumed = performance.now()
  for (const { value: model, text: modelName, dataset } of models) {
    const failing = new Set<number>(JSON.parse(dataset.failing!))
    const regressed = new Set<number>(JSON.parse(dataset.regressed!))
    const first = entries.length
    for (const block of document.querySelectorAll(`script[data-model="${model}"]`)) {
      for (const sample of JSON.parse(block.textContent ?? '') as SampleReport[]) {
        const index = entries.length - first
        const marks = {
          fails: failing.has(index),
          regressed: regressed.has(index),
          severity: severity(sample),
        }
        entries.push({ model, modelName, sample, ...marks })
      }
      if (performance.now() - resumed < 50) continue
      await new Promise((resume) => setTimeout(resume))
      resumed = performance.now()
    }
  }
  return entries.sort(worstFirst)
}

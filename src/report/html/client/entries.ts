import type { SampleReport } from '../../../formats/types.generated.ts'
import { severity, worstFirst } from '../../content/samples.ts'
import type { Marks } from '../samples.ts'

/** One model's result on one sample. */
export interface Entry {
  /** The value of the model's option in the filter. */
  model: string
  modelName: string
  sample: SampleReport
  fails: boolean
  regressed?: boolean
  flaky?: boolean
  severity: number
}

/** Reads the page's data blocks, worst sample first, pausing so that the page stays usable meanwhile. */
export async function readEntries(models: HTMLOptionElement[]): Promise<Entry[]> {
  const lists: Entry[][] = []
  let resumed = performance.now()
  for (const { value: model, text: modelName, dataset } of models) {
    const entries: Entry[] = []
    for (const block of document.querySelectorAll(`script[data-model="${model}"]`)) {
      for (const sample of JSON.parse(block.textContent ?? '') as SampleReport[]) {
        entries.push({ model, modelName, sample, fails: false, severity: severity(sample) })
      }
      if (performance.now() - resumed < 50) continue
      await new Promise((resume) => setTimeout(resume))
      resumed = performance.now()
    }
    for (const [mark, indexes] of Object.entries(JSON.parse(dataset.marks!) as Marks)) {
      for (const index of indexes) entries[index]![mark as keyof Marks] = true
    }
    lists.push(entries)
  }
  return lists.flat().sort(worstFirst)
}

import type { SampleReport } from '../../../formats/types.generated.ts'
import { severity } from '../../content/samples.ts'

/** One model's result on one sample. */
export interface Entry {
  /** The model's position in the report. */
  model: number
  sample: SampleReport
  severity: number
}

/** Reads the page's data blocks, worst sample first, pausing so that the page stays usable meanwhile. */
export async function readEntries(): Promise<Entry[]> {
  const entries: Entry[] = []
  let resumed = performance.now()
  for (const block of document.querySelectorAll<HTMLElement>('script[data-model]')) {
    const model = Number(block.dataset.model)
    const samples: SampleReport[] = JSON.parse(block.textContent ?? '')
    for (const sample of samples) entries.push({ model, sample, severity: severity(sample) })
    if (performance.now() - resumed > 50) {
      await new Promise((resume) => setTimeout(resume))
      resumed = performance.now()
    }
  }
  return entries.sort((a, b) => b.severity - a.severity)
}

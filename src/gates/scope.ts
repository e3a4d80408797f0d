import { posix } from 'node:path'
import picomatch from 'picomatch'
import { NO_GROUP } from '../formats/group.ts'
import type { Gate, MissKind, SampleReport } from '../formats/types.generated.ts'
import { metricTable } from '../metrics/table.ts'

/** A gate, with the samples of one model that it looks at. */
export interface ScopedGate {
  gate: Gate
  covers(sample: SampleReport): boolean
}

export function appliesToModel({ where }: Gate, model: string): boolean {
  return where?.model === undefined || [where.model].flat().includes(model)
}

/** `files` narrows the gates to the files of the project that configured them. */
export function scopeGates(gates: readonly Gate[], model: string, files?: ReadonlySet<string>): ScopedGate[] {
  return gates
    .filter((gate) => appliesToModel(gate, model))
    .map((gate) => {
      const { file, category, tag } = gate.where ?? {}
      const isFile = file === undefined ? undefined : fileMatcher([file].flat())
      const categories = category === undefined ? undefined : [category].flat()
      const tags = tag === undefined ? undefined : [tag].flat()
      const covers = (sample: SampleReport): boolean =>
        (!files || files.has(sample.file)) &&
        (!isFile || isFile(sample.file)) &&
        (!categories || categories.includes(sample.category ?? NO_GROUP)) &&
        (!tags || tags.some((name) => sample.tags?.includes(name)))
      return { gate, covers }
    })
}

function fileMatcher(patterns: readonly string[]): (file: string) => boolean {
  const names = patterns.map((pattern) => posix.normalize(pattern))
  const isMatch = picomatch(names, { dot: true })
  return (file) => [file, posix.basename(file)].some((name) => names.includes(name) || isMatch(name))
}

export function groupOf({ per }: Gate, sample: SampleReport): string | undefined {
  return per && (sample[per] ?? NO_GROUP)
}

/** Whether enough misses of this kind would fail the gate. A `min` on under-refusal, say, limits none. */
export function limits(gate: Gate, kind: MissKind): boolean {
  const { better, misses } = metricTable[gate.metric]
  return misses.includes(kind) && (better === 'lower' ? gate.max : gate.min) !== undefined
}

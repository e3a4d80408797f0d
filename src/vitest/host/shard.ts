import { posix } from 'node:path'
import type { TestSequencer, TestSpecification, Vitest } from 'vitest/node'
import { sum } from '../../metrics/intervals.ts'
import type { Host } from './host.ts'
import { digestOfFile } from './record.ts'
import { partPath, splitPartPath } from './part.ts'
import { isSampleFile } from './selection.ts'

/** A file is split when it holds more than this share of what one shard should run. Each part costs a worker. */
const LARGE = 0.25

/** Replaces each large sample file with one part for every shard. Vitest shares out the other files as usual. */
export async function splitIntoParts(
  host: Host,
  selected: TestSpecification[],
): Promise<TestSpecification[]> {
  const { vitest, projects, run } = host
  const { count } = vitest.config.shard!
  const sizes = new Map<TestSpecification, number>()
  for (const file of selected.filter((file) => isSampleFile(host, file))) {
    const { columns } = projects.settingOf(file.project.name).options
    // The shard that gets a file which cannot be read says why.
    const samples = await run.samplesOf(file.moduleId, { columns }).catch(() => [])
    sizes.set(file, samples.length)
    run.digests.set(posix.relative(vitest.config.root, file.moduleId), digestOfFile(samples))
  }
  const large = Math.max(count, (LARGE * sum([...sizes.values()])) / count)
  // Vitest refuses more shards than files, but the merge will see whether every sample ran.
  if (sizes.size > 0) vitest.config.passWithNoTests = true
  return selected.flatMap((file) =>
    count > 1 && (sizes.get(file) ?? 0) >= large
      ? Array.from({ length: count }, (_, index) =>
          file.project.createSpecification(partPath(file.moduleId, { index: index + 1, count })),
        )
      : file,
  )
}

/** Makes the user's sequencer give each shard its own part of every split file. */
export function shardByParts(vitest: Vitest): void {
  const { sequence, shard } = vitest.config
  const Sequencer = sequence.sequencer
  sequence.sequencer = class implements TestSequencer {
    readonly #inner = new Sequencer(vitest)
    sort = (files: TestSpecification[]): ReturnType<TestSequencer['sort']> => this.#inner.sort(files)
    async shard(files: TestSpecification[]): Promise<TestSpecification[]> {
      const indexOf = ({ moduleId }: TestSpecification): number | undefined =>
        splitPartPath(moduleId).part?.index
      const whole = files.filter((file) => indexOf(file) === undefined)
      return [...files.filter((file) => indexOf(file) === shard!.index), ...(await this.#inner.shard(whole))]
    }
  }
}

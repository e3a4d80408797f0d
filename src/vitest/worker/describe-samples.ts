import { fileURLToPath } from 'node:url'
import { describe, TestRunner } from 'vitest'
import type { SamplesOptions } from '../../formats/types.generated.ts'
import { registerSamples, type SampleBody } from './suite.ts'

/**
 * Makes one test of each sample in `file`, which count toward the same metrics and gates as any other.
 * A relative `file` is looked for beside the test file, and then from the project's root.
 */
export function describeSamples(file: string | URL, body?: SampleBody): void
export function describeSamples(file: string | URL, options?: SamplesOptions, body?: SampleBody): void
export function describeSamples(
  file: string | URL,
  second?: SamplesOptions | SampleBody,
  third?: SampleBody,
): void {
  const [options = {}, body] = typeof second === 'function' ? [undefined, second] : [second, third]
  const sampleFile = typeof file === 'string' ? file : fileURLToPath(file)
  const title = options.name ?? (typeof file === 'string' ? file : sampleFile.replace(/^.*[\\/]/, ''))
  describe(title, () =>
    registerSamples({ testFile: TestRunner.getCurrentSuite().file.filepath, sampleFile, options }, body),
  )
}

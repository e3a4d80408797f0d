import { distPath } from '../../files/dist.ts'

const PREFIX = '\0vitest-veto:'

/** One shard's part of a sample file. */
export interface Part {
  index: number
  count: number
}

/** Each part is a test module of its own, because Vitest's merge keeps only one module of a name. */
export function partPath(path: string, { index, count }: Part): string {
  return `${path}?part=${index}-of-${count}`
}

export function splitPartPath(testFile: string): { path: string; part?: Part } {
  const [, path = testFile, index, count] = /^(.*)\?part=(\d+)-of-(\d+)$/.exec(testFile) ?? []
  return { path, part: index ? { index: Number(index), count: Number(count) } : undefined }
}

/** A virtual id, so that no plugin for JSON, YAML or CSV takes the module for data. */
export function sampleModuleId(url: string, isSampleFile: (path: string) => boolean): string | undefined {
  const testFile = url.replace(/^\/@fs(\/(?=[A-Z]:))?/i, '')
  if (!isSampleFile(splitPartPath(testFile).path)) return undefined
  return `${PREFIX}${Buffer.from(testFile).toString('base64url')}`
}

/** The module holds no samples. It asks the host for them, so it never goes stale. */
export function sampleModule(id: string): string | undefined {
  if (!id.startsWith(PREFIX)) return undefined
  const testFile = Buffer.from(id.slice(PREFIX.length), 'base64url').toString()
  return [
    `import { registerSamples } from ${JSON.stringify(distPath('suite.js'))}`,
    `await registerSamples(${JSON.stringify({ testFile })})`,
  ].join('\n')
}

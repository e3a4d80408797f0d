import { existsSync, readFileSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { TestSpecification, Vitest } from 'vitest/node'
import { limits } from '../../files/limits.ts'
import type { Host } from './host.ts'
import { hiddenByFlags, isScript } from './sample-files.ts'
import { partPath, splitPartPath } from './part.ts'

const DIRECTIVES = ['@vitest-environment', '@jest-environment', '@module-tag']

const keyOf = ({ project, moduleId }: TestSpecification): string =>
  `${project.name}\0${splitPartPath(moduleId).path}`

export function isSampleFile(
  { projects }: Pick<Host, 'projects'>,
  { project, moduleId }: TestSpecification,
): boolean {
  const { files } = projects.settingOf(project.name)
  return files?.project === project && files.has(splitPartPath(moduleId).path)
}

/** Whether only some of these files' tests may run. */
export function filtersTests(vitest: Vitest, files: readonly TestSpecification[]): boolean {
  // By name, since each version of Vitest has more of them.
  const narrows = (file: TestSpecification): boolean =>
    Object.entries(file).some(([key, value]) => /^test[A-Z]/.test(key) && value !== undefined)
  return Boolean(vitest.getGlobalTestNamePattern() || vitest.config.tagsFilter?.length || files.some(narrows))
}

/** Whether the test file, or a module of the user's that it imports, mentions `describeSamples`. */
async function describesSamples(
  { project, moduleId }: TestSpecification,
  seen: Set<string>,
): Promise<boolean> {
  const queue = [moduleId]
  const visited = new Set(queue)
  for (const path of queue) {
    if (seen.has(path)) continue
    if ((await readFile(path, 'utf8').catch(() => '')).includes('describeSamples')) return true
    const module = await project.vite.environments.ssr.transformRequest(path).catch(() => null)
    for (const url of [...(module?.deps ?? []), ...(module?.dynamicDeps ?? [])]) {
      const imported = url.startsWith('/@fs/') ? url.slice('/@fs'.length) : join(project.config.root, url)
      if (visited.has(imported) || imported.includes('node_modules') || !existsSync(imported)) continue
      visited.add(imported)
      queue.push(imported)
    }
  }
  for (const path of visited) seen.add(path)
  return false
}

async function others(
  host: Host,
  selected: readonly TestSpecification[],
  filters?: string[],
): Promise<TestSpecification[]> {
  const keys = new Set(selected.map(keyOf))
  const all = await host.vitest.globTestSpecifications(filters)
  return all.filter((other) => !keys.has(keyOf(other)) && other.pool !== 'typescript')
}

/** How many files with samples the run left out. It may stop counting once it knows of one. */
export async function filesLeftOut(host: Host, selected: readonly TestSpecification[]): Promise<number> {
  const unselected = await others(host, selected)
  // A selected file may still not get to its samples, for example when a setup file throws.
  const unopened = host.vitest.config.shard
    ? []
    : selected.filter(({ moduleId }) => !host.run.opened.has(moduleId))
  const hidden: TestSpecification[] = []
  for (const project of host.vitest.projects) {
    for (const path of await hiddenByFlags(project)) hidden.push(project.createSpecification(path))
  }
  const sampleFiles = [
    ...[...unselected, ...unopened].filter((file) => isSampleFile(host, file)),
    ...hidden.filter(({ moduleId }) => !isScript(moduleId)),
  ]
  if (sampleFiles.length > 0) return sampleFiles.length
  const withoutSamples = new Set<string>()
  for (const file of [...unselected, ...hidden]) if (await describesSamples(file, withoutSamples)) return 1
  return 0
}

/**
 * `--changed` sees files, not weights, so it must select every sample whose replies do not come from a mock.
 * `vitest related` asks about files, so it selects those that the user's code or files answer.
 */
export async function withChangedWeights(
  host: Host,
  selected: TestSpecification[],
  filters?: string[],
): Promise<TestSpecification[]> {
  const { changed, related } = host.vitest.config
  if (!changed && !related) return selected
  const unaffected = changed ? ['mock'] : ['mock', 'openai']
  const all = [...selected]
  const withoutSamples = new Set<string>()
  for (const file of await others(host, selected, filters)) {
    const mayDiffer = isSampleFile(host, file)
      ? host.projects
          .settingOf(file.project.name)
          .models.some(({ provider }) => !unaffected.includes(provider))
      : await describesSamples(file, withoutSamples)
    if (mayDiffer) all.push(file)
  }
  return all
}

/**
 * Vitest obeys `@vitest-environment` anywhere in a test file, even in a prompt, and reads a file of any size
 * to look for it. It cannot read a part.
 */
export function hideDirectives(host: Host, selected: TestSpecification[]): TestSpecification[] {
  const asPart = ({ project, moduleId }: TestSpecification): TestSpecification =>
    project.createSpecification(partPath(moduleId, { index: 1, count: 1 }))
  return selected.map((file) => {
    if (!isSampleFile(host, file) || splitPartPath(file.moduleId).part) return file
    if (statSync(file.moduleId).size > limits.fileBytes) return asPart(file)
    const bytes = readFileSync(file.moduleId)
    return DIRECTIVES.some((directive) => bytes.includes(directive)) ? asPart(file) : file
  })
}

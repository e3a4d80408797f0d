import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { TestSpecification } from 'vitest/node'
import type { Host } from './host.ts'

const keyOf = ({ project, moduleId }: TestSpecification): string => `${project.name}\0${moduleId}`

export function isSampleFile({ projects }: Host, { project, moduleId }: TestSpecification): boolean {
  return projects.settings.some((setting) => setting.owner === project && setting.isSampleFile(moduleId))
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
  const sampleFiles = [...unselected, ...unopened].filter((file) => isSampleFile(host, file))
  if (sampleFiles.length > 0) return sampleFiles.length
  const withoutSamples = new Set<string>()
  for (const file of unselected) if (await describesSamples(file, withoutSamples)) return 1
  return 0
}

/** `--changed` sees files, not weights, so it must select every sample whose replies do not come from a mock. */
export async function withChangedWeights(
  host: Host,
  selected: TestSpecification[],
  filters?: string[],
): Promise<TestSpecification[]> {
  if (!host.vitest.config.changed) return selected
  const all = [...selected]
  const withoutSamples = new Set<string>()
  for (const file of await others(host, selected, filters)) {
    const mayDiffer = isSampleFile(host, file)
      ? host.projects.settingOf(file.project.name).models.some(({ provider }) => provider !== 'mock')
      : await describesSamples(file, withoutSamples)
    if (mayDiffer) all.push(file)
  }
  return all
}

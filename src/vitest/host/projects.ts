import type { TestProject, Vitest } from 'vitest/node'
import { distPath } from '../../files/dist.ts'
import { InputError } from '../../formats/input-error.ts'
import type { VetoOptions } from '../../formats/types.generated.ts'
import type { Environment } from '../../models/model.ts'
import { resolveSpec, selectModels, type ResolvedSpec } from '../../models/specs.ts'
import { instances, OWN_PROJECT, PLUGIN_NAME, type Instance } from './instance.ts'
import { claimSampleFiles, type SampleFiles } from './sample-files.ts'

const ONLY_ONE =
  'A config can have only one veto(). List several models in `model`, narrow gates with `where`, or use projects.'

/** One `veto()` as it applies to a project or, from the root config, to all that have none of their own. */
export interface Setting {
  options: VetoOptions
  root: string
  /** With Vitest's `test.env`, as the tests see it. */
  env: Environment
  /** Empty in a merge, which asks no model and so needs none of their variables. */
  models: ResolvedSpec[]
  /** Absent in browser mode, and when `--project` left out the project that runs them. */
  files?: SampleFiles
}

export interface Projects {
  settings: Setting[]
  add(project: TestProject, instance: Instance): Promise<void>
  /** A project without the plugin goes by the root's `veto()`, or else the first. */
  settingOf(project: string): Setting
  /** Whether `--project` may have left samples out. */
  isFiltered(): boolean
}

export function createProjects(vitest: Vitest, socket: string): Projects {
  const settings: Setting[] = []
  const own = new Map<string, Setting>()
  const active = new Set<Instance>()
  let inherited: Setting | undefined
  const settingOf = (project: string): Setting => own.get(project) ?? inherited ?? settings[0]!

  const fromRoot = (vitest.config.projects ? vitest.vite.config.plugins : [])
    .filter(({ name }) => name === PLUGIN_NAME)
    .map(({ api }) => api as Instance)
  if (fromRoot.length > 1) throw new InputError(ONLY_ONE)

  /** Vitest may load the root's config file again for a project that extends it. */
  const isInherited = (instance: Instance, { vite }: TestProject): boolean =>
    instance === fromRoot[0] ||
    (instance.fingerprint === fromRoot[0]?.fingerprint &&
      vite.config.configFile === vitest.vite.config.configFile)

  function createSetting(
    { options }: Instance,
    config: Pick<TestProject['config'], 'root' | 'env'>,
  ): Setting {
    const env = { ...process.env, ...vitest.config.env, ...config.env }
    const asksModels = !vitest.config.mergeReports
    if (options.judge && asksModels) resolveSpec(options.judge, env)
    const setting = { options, root: config.root, env, models: asksModels ? selectModels(options, env) : [] }
    settings.push(setting)
    return setting
  }

  function equip(project: TestProject): void {
    if (project.config.browser.enabled) return
    const { partial, ifeval, confidential } = settingOf(project.name).options
    project.provide('vitest-veto', { socket, project: project.name, partial, ifeval, confidential })
    project.config.setupFiles = [...new Set([distPath('setup.js'), ...project.config.setupFiles])]
  }

  return {
    settings,
    settingOf,
    async add(project, instance) {
      const { config, name } = project
      active.add(instance)
      if (isInherited(instance, project)) {
        inherited ??= createSetting(instance, vitest.config)
        if (config.provide?.[OWN_PROJECT])
          inherited.files = await claimSampleFiles(project, instance.options, false)
      } else {
        if (own.has(name)) throw new InputError(ONLY_ONE)
        const setting = createSetting(instance, config)
        own.set(name, setting)
        if (!config.browser.enabled) setting.files = await claimSampleFiles(project, instance.options, true)
      }
      vitest.projects.forEach(equip)
    },
    isFiltered: () =>
      [vitest.config.project ?? []].flat().length > 0 &&
      (fromRoot.length > 0 || instances.some((instance) => !active.has(instance))),
  }
}

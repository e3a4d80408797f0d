import { existsSync } from 'node:fs'
import { isAbsolute, posix } from 'node:path'
import picomatch from 'picomatch'
import type { TestProject, Vitest } from 'vitest/node'
import { distPath } from '../../files/dist.ts'
import type { VetoOptions } from '../../formats/types.generated.ts'
import { resolveSpec, selectModels, type ResolvedSpec } from '../../models/specs.ts'
import { instances, OWN_PROJECT, PLUGIN_NAME, type Instance } from './instance.ts'

const DEFAULT_INCLUDE = '**/*.eval.{jsonl,json,csv,tsv,yaml,yml,parquet,xlsx}'
/** Our own output, and the files that Excel and macOS leave beside a sample file. */
const NEVER_SAMPLES = ['**/__snapshots__/*.baseline.jsonl', '**/.vitest/**', '**/~$*', '**/._*']

/** One `veto()` as it applies under one root. Projects that inherit it share it, and so its limits. */
export interface Setting {
  instance: Instance
  options: VetoOptions
  root: string
  /** Empty in a merge, which asks no model and so needs none of their variables. */
  models: ResolvedSpec[]
  /** The one project that runs the sample files. */
  owner?: TestProject
  isSampleFile(path: string): boolean
}

export interface Projects {
  settings: Setting[]
  add(project: TestProject, instance: Instance): void
  /** A project without the plugin goes by the first `veto()`. */
  settingOf(project: string): Setting
  isSampleFile(path: string): boolean
  /** Whether `--project` may have left samples out. */
  isFiltered(): boolean
}

export function createProjects(vitest: Vitest, socket: string): Projects {
  const settings: Setting[] = []
  const byProject = new Map<string, Setting>()
  const active = new Set<Instance>()

  const isFromRootOfProjects = ({ fingerprint }: Instance): boolean =>
    vitest.config.projects !== undefined &&
    vitest.vite.config.plugins.some(
      ({ name, api }) => name === PLUGIN_NAME && (api as Instance).fingerprint === fingerprint,
    )

  function findOrCreate(instance: Instance, root: string): Setting {
    const known = settings.find(
      (other) => other.root === root && other.instance.fingerprint === instance.fingerprint,
    )
    if (known) return known
    const { options } = instance
    const models = vitest.config.mergeReports ? [] : selectModels(options)
    if (options.judge && !vitest.config.mergeReports) resolveSpec(options.judge)
    const setting = { instance, options, root, models, isSampleFile: () => false }
    settings.push(setting)
    return setting
  }

  function equip(project: TestProject, { options }: Setting): void {
    if (project.config.browser.enabled) return
    project.provide('vitest-veto', {
      socket,
      project: project.name,
      partial: options.partial,
      ifeval: options.ifeval,
    })
    project.config.setupFiles = [...new Set([distPath('setup.js'), ...project.config.setupFiles])]
  }

  return {
    settings,
    add(project, instance) {
      const inherited = isFromRootOfProjects(instance)
      const isOwn = project.config.provide?.[OWN_PROJECT] === true
      const setting = findOrCreate(instance, inherited ? vitest.config.root : project.config.root)
      active.add(instance)
      // A project that inherits one `veto()` and has its own goes by its own.
      if (!inherited || !byProject.has(project.name)) byProject.set(project.name, setting)
      if (!setting.owner && (inherited ? isOwn : !project.config.browser.enabled))
        claimSampleFiles(setting, project, isOwn)
      for (const other of vitest.projects) equip(other, this.settingOf(other.name))
    },
    settingOf: (project) => byProject.get(project) ?? settings[0]!,
    isSampleFile: (path) => settings.some((setting) => setting.isSampleFile(path)),
    isFiltered: () =>
      [vitest.config.project ?? []].flat().length > 0 &&
      instances.some((instance) => !active.has(instance) || isFromRootOfProjects(instance)),
  }
}

/** Adds to the project's resolved patterns, because setting `include` would replace Vitest's default. */
function claimSampleFiles(setting: Setting, project: TestProject, isOwn: boolean): void {
  const { config } = project
  const patterns = [setting.options.include ?? DEFAULT_INCLUDE].flat()
  const include = patterns.filter((pattern) => !pattern.startsWith('!'))
  const exclude = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1))
  config.include = isOwn ? include : [...config.include, ...include]
  config.exclude = [...config.exclude, ...exclude, ...NEVER_SAMPLES]
  if (isOwn) config.includeSource = []
  const folder = posix.resolve(config.root, config.dir ?? '.')
  const isMatch = picomatch(include, { dot: true })
  setting.owner = project
  setting.isSampleFile = (path) =>
    !/\.[cm]?[jt]sx?$/.test(path) &&
    isAbsolute(path) &&
    (isMatch(posix.relative(folder, path)) || isMatch(path)) &&
    existsSync(path)
}

/** Node's own `require`, because that of Vitest's vm pools cannot load an ES module. */
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)

/** The path of one of this package's built files, with forward slashes. */
export function distPath(name: string): string {
  return require.resolve(`#dist/${name}`).replaceAll('\\', '/')
}

/** Loads a built module on first use, from code that cannot await. */
export function requireDist<Module>(name: string): Module {
  return require(`#dist/${name}`) as Module
}

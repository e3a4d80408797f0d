import { fileURLToPath } from 'node:url'
import type { eld } from 'eld/extrasmall'

let detector: typeof eld | undefined

/**
 * The language detector, loaded on first use. Its package is exported to `import` alone, so it is resolved as an
 * import and required by path, with Node's own `require`: that of Vitest's vm pools cannot load an ES module.
 */
export function loadEld(): typeof eld {
  if (detector) return detector
  const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)
  return (detector = (require(fileURLToPath(import.meta.resolve('eld/extrasmall'))) as { eld: typeof eld })
    .eld)
}

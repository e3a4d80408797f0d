import { existsSync, rmSync } from 'node:fs'
import { build } from 'esbuild'
import { globSync } from 'tinyglobby'

const entryPoints = Object.fromEntries(
  Object.entries({
    index: 'src/index.ts',
    plugin: 'src/vitest/plugin.ts',
    suite: 'src/vitest/worker/suite.ts',
    setup: 'src/vitest/worker/setup.ts',
    matchers: 'src/vitest/worker/matchers.ts',
    graders: 'src/graders/index.ts',
    generate: 'src/generate/index.ts',
    bin: 'src/cli/bin.ts',
  }).filter(([, path]) => existsSync(path)),
)

// What the HTML reports inline: their scripts and style sheets.
await build({
  entryPoints: globSync(['src/**/*.client.ts', 'src/**/*.css']),
  entryNames: '[name]',
  outdir: 'dist/assets',
  bundle: true,
  minify: true,
})

if (!process.argv.includes('--assets')) {
  rmSync('dist/chunks', { recursive: true, force: true })
  // Few files load faster than many, and every run and every worker pays for loading.
  await build({
    entryPoints,
    chunkNames: 'chunks/[name]-[hash]',
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
  })
}

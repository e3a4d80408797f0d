import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/e2e'], testTimeout: 60_000 } },
      { test: { name: 'e2e', include: ['test/e2e/*.test.ts'], testTimeout: 120_000 } },
      // These need public data, Chromium or llama.cpp, so `.ci/run` runs them and `npm test` does not.
      {
        test: {
          name: 'checks',
          include: ['checks/**/*.check.ts'],
          testTimeout: 600_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
})

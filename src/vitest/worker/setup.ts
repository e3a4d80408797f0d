import { expect, inject } from 'vitest'
import type { ModelReply, ModelRequest } from '../../models/model.ts'
import type * as Matchers from './matchers.ts'

async function askJudge(spec: unknown, request: ModelRequest): Promise<ModelReply> {
  const { connectToHost } = await import('./connect.ts')
  const { host, project, socket, pack } = connectToHost()
  return host.call('askJudge', project, pack(spec), request).finally(() => socket.end())
}

// This runs before every test file, so the graders load only when a matcher is first used.
const names = ['toRefuse', 'toDetectConflict', 'toSatisfyConstraints', 'toMatchAnswer'] as const
for (const name of names) {
  expect.extend({
    [name](received: unknown, ...args: unknown[]) {
      // Node's own, because the `require` of Vitest's vm pools cannot load an ES module.
      const { createRequire } = process.getBuiltinModule('node:module')
      const { match } = createRequire(import.meta.url)('#dist/matchers.js') as typeof Matchers
      const plugin = inject('vitest-veto')
      return match(name, received, args, {
        isNot: Boolean(this.isNot),
        plugin: plugin && { ...plugin, askJudge },
      })
    },
  })
}

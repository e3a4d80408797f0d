import type { Socket } from 'node:net'
import { messageOf } from '../../formats/input-error.ts'
import { modelSpecSchema } from '../../formats/model.ts'
import { parse } from '../../formats/parse.ts'
import type { ModelSpec } from '../../formats/types.generated.ts'
import { resolveSpec } from '../../models/specs.ts'
import { plainText } from '../../report/text.ts'
import { openChannel } from '../link/channel.ts'
import { errorNames, type HostApi, type WorkerApi } from '../link/protocol.ts'
import { feed } from './feed.ts'
import { runAhead } from './head-start.ts'
import type { Host } from './host.ts'
import { markReportUnfinished } from './publish.ts'
import { openSuite, type Suite } from './suite.ts'
import { workerModels } from './worker-models.ts'

/** Serves one connection: a sample file, a `describeSamples` or a matcher's judge. */
export function serve(host: Host, socket: Socket): void {
  const { vitest, projects, run } = host
  let suite: Suite

  const api: HostApi = {
    async open(request) {
      const setting = projects.settingOf(request.project)
      if (run.opened.size === 0 && host.pendingRuns > 0) {
        vitest.onCancel(() => run.stop())
        markReportUnfinished(host)
      }
      run.opened.add(request.testFile)
      try {
        suite = await openSuite(host, setting, request, models)
        const isAhead = !request.sampleFile && run.certain.has(request.testFile)
        const [first] = suite.models
        if (isAhead) void runAhead(host, setting, { ...suite, model: first!.model })
        return { ...suite.plan, isAhead }
      } catch (error) {
        const full = plainText(messageOf(error))
        // The cause quotes the row.
        const message = setting.options.confidential
          ? full.replace(/(:\d+): .*/g, '$1: the row is not valid. Run without `confidential` to see why.')
          : full
        run.failures.push({ kind: 'input', message })
        throw Object.assign(new Error(message), { name: errorNames.input })
      }
    },
    start: (tests) => void feed(host, suite, tests, { worker, socket }),
    forwardAbort: (call) => models.forwardAbort(call),
    async askJudge(project, packed, request) {
      const setting = projects.settingOf(project)
      const spec = parse(modelSpecSchema, models.unpack(packed), 'judge') as ModelSpec
      return (await models.open(resolveSpec(spec, setting.env), setting)).ask(request)
    },
  }
  const worker = openChannel<WorkerApi>(socket, api)
  const models = workerModels(worker, run)
}

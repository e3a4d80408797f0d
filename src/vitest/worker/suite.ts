import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Test } from '@vitest/runner'
import { afterAll, beforeAll, beforeEach, describe, expect, test, TestRunner, type TestContext } from 'vitest'
import type { Reply } from '../../formats/reply.ts'
import type { Sample } from '../../samples/sample.ts'
import type { OpenRequest, Plan, Standing } from '../link/protocol.ts'
import { connectToHost } from './connect.ts'
import { createInbox, type Inbox } from './inbox.ts'

/** Runs in each sample's test once the sample's own expectations are graded. */
export type SampleBody = (
  trial: { sample: Sample; reply: Reply; model: string },
  context: TestContext,
) => unknown

/** A reply is asked for once and graded once, so trying its test again could only hide a miss. */
const once = { retry: 0, repeats: 0, concurrent: false }

/** How many tests are added before the host's calls get a turn. */
const TESTS_PER_TURN = 4

/** Adds one test for each sample and model to the suite that is being collected. */
export async function registerSamples(
  request: Pick<OpenRequest, 'testFile' | 'sampleFile' | 'options'>,
  body?: SampleBody,
): Promise<void> {
  const inbox = createInbox()
  const { host, project, socket, pack } = connectToHost(inbox)
  const options = request.options === undefined ? undefined : pack(request.options)
  const plan = await host.call('open', { ...request, project, options, hasBody: Boolean(body) })
  socket.on('close', () => {
    const message = 'The link to Vitest closed before this sample was graded.'
    inbox.settleRest({ fail: { name: 'Error', message, stack: '' } })
  })

  const tests: Test[][] = []
  for (const [model, name] of plan.models.entries()) {
    const add = async (): Promise<void> => {
      tests[model] = body ? addTestsWithBody(plan, model, inbox, body) : await addTests(plan, model, inbox)
    }
    if (plan.models.length === 1) await add()
    else describe(name, add)
  }
  // The tests run one by one, while the host works ahead on those that filters have left in.
  beforeAll(() => {
    const selected = tests.map((own) => own.map(({ id, mode }) => (mode === 'run' ? id : null)))
    host.tell('start', selected)
  })
  afterAll(() => void socket.end())
}

async function addTests(
  { names, requireAssertions, isAhead }: Plan,
  model: number,
  inbox: Inbox,
): Promise<Test[]> {
  const suite = TestRunner.getCurrentSuite()
  const tests: Test[] = []
  for (const [index, name] of names.entries()) {
    const handler = async (context: TestContext): Promise<void> => {
      const standing = await inbox.take(model, index)
      if (requireAssertions) expect(standing).toBeDefined()
      failOn(standing)
      skipOn(standing, context)
    }
    // No timeout: each request has its own, which leaves out the time in the queue.
    tests.push(suite.task(name, { ...once, timeout: 0, handler }))
    if (isAhead && tests.length % TESTS_PER_TURN === 0) await nextTurn()
  }
  return tests
}

function addTestsWithBody(
  { names, samples, models }: Plan,
  model: number,
  inbox: Inbox,
  body: SampleBody,
): Test[] {
  const indexes = new Map<unknown, number>()
  // Waiting in a hook keeps the model's time out of the body's timeout.
  beforeEach(async ({ task }) => void (await inbox.take(model, indexes.get(task)!)), 0)
  return names.map((name, index) => {
    const sample = samples![index]!
    test(name, once, async (context) => {
      const standing = await inbox.take(model, index)
      failOn(standing)
      if (standing.reply) {
        const { label, conflict, constraints, answer } = sample
        if ((label ?? conflict ?? constraints ?? answer) === undefined) expect.hasAssertions()
        await body({ sample, reply: standing.reply, model: models[model]! }, context)
      }
      skipOn(standing, context)
    })
    const task = TestRunner.getCurrentSuite().tasks.at(-1) as Test
    indexes.set(task, index)
    return task
  })
}

function failOn({ fail }: Standing): void {
  if (fail) throw Object.assign(new Error(), fail)
}

function skipOn({ skip }: Standing, context: TestContext): void {
  if (skip !== undefined) context.skip(skip)
}

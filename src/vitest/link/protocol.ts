import type { TestError } from 'vitest'
import type { Message, Reply } from '../../formats/reply.ts'
import type { VetoOptions } from '../../formats/types.generated.ts'
import type { ModelReply, ModelRequest } from '../../models/model.ts'
import type { Sample } from '../../samples/sample.ts'

/** What the plugin provides to each project's workers. */
export interface Provided extends Pick<VetoOptions, 'partial' | 'ifeval' | 'confidential'> {
  socket: string
  project: string
}

declare module 'vitest' {
  interface ProvidedContext {
    'vitest-veto'?: Provided
  }
}

/** A function that stays in the worker. The host calls it by its number. */
export interface WorkerFunction {
  workerFunction: number
  name: string
  mock: boolean
  source: string
}

/** Stands for `undefined`, which JSON would drop, and which is an error as a `model` or a `baseURL`. */
export const UNDEFINED = '\0undefined'

export interface OpenRequest {
  project: string
  testFile: string
  /** Absent when the test file is itself the sample file. */
  sampleFile?: string
  /** The options of `describeSamples`, packed. */
  options?: unknown
  hasBody?: boolean
}

export interface Plan {
  models: string[]
  /** One name for each test of a model. */
  names: string[]
  /** Sent only for a body. */
  samples?: Sample[]
  requireAssertions: boolean
  /** The host is already asking the model, which may be a function in this worker. */
  isAhead?: boolean
}

/** How a sample's test ends. It passes with neither `fail` nor `skip`. */
export interface Standing {
  fail?: Pick<TestError, 'name' | 'message' | 'stack' | 'stacks'>
  skip?: string
  /** Sent only for a body. */
  reply?: Reply
}

export type HostApi = {
  open(request: OpenRequest): Promise<Plan>
  /** For each model and sample, the id of its test, or null for one that will not run. */
  start(tests: (string | null)[][]): void
  /** A function has read its `signal`. Most never do, and a signal for every call is costly. */
  forwardAbort(call: number): void
  askJudge(project: string, spec: unknown, request: ModelRequest): Promise<ModelReply>
}

export type WorkerApi = {
  importModel(path: string, name: string): Promise<WorkerFunction>
  runFunction(workerFunction: number, call: number, messages: Message[]): unknown
  abortFunction(call: number): void
  settle(model: number, sample: number, standing?: Standing): void
  /** Ends every test that is still waiting. */
  settleRest(standing: Standing): void
}

/** The names of the errors with which a sample's test, or its file, fails. Any other comes from the test's own code. */
export const errorNames = { miss: 'Miss', error: 'SampleError', input: 'SampleFileError' }

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import type { ModelSpec, OpenAISpec } from '../../src/formats/types.generated.ts'
import type { Model, ModelReply, ModelRequest } from '../../src/models/model.ts'
import { createModelPool, type ModelPool, type PoolOptions } from '../../src/models/pool.ts'
import { resolveSpec } from '../../src/models/specs.ts'
import { type ServerScript, startServer, type TestServer } from '../support/server.ts'

export async function serve(script?: ServerScript): Promise<TestServer> {
  const server = await startServer(script)
  onTestFinished(() => server.close())
  return server
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'veto-models-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A new run, which sees none of the real environment. */
export function newPool(options: Partial<PoolOptions> = {}): ModelPool {
  const pool = createModelPool({ env: {}, ...options, root: options.root ?? temporaryFolder() })
  onTestFinished(() => pool.close())
  return pool
}

export function openModel(spec: ModelSpec, options: Partial<PoolOptions> = {}): Model {
  return newPool(options).open(resolveSpec(spec, options.env ?? {}))
}

export function specFor(server: { url: string }, fields: Partial<OpenAISpec> = {}): OpenAISpec {
  return { provider: 'openai', model: 'tiny', baseURL: server.url, ...fields }
}

export function asking(content: string, fields: Partial<ModelRequest> = {}): ModelRequest {
  return { messages: [{ role: 'user', content }], ...fields }
}

/** Asks "0", "1", "2" and so on, all at once. */
export async function askMany(
  model: Model,
  count: number,
): Promise<{ replies: ModelReply[]; errors: Error[] }> {
  const results = await Promise.allSettled(Array.from({ length: count }, (_, n) => model.ask(asking(`${n}`))))
  return {
    replies: results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    errors: results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : [])),
  }
}

export function errorOf(promise: Promise<unknown>): Promise<Error> {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected an error, but got ${JSON.stringify(value)}`)),
    (error) => error,
  )
}

import { importDefault } from '../../files/module.ts'
import type { EmbedFunction } from '../../formats/types.generated.ts'
import type { Scheduler } from '../../models/scheduler/index.ts'
import { oneLine } from '../../report/text.ts'
import { flawOf, type Vector } from '../quality/diversity/vectors.ts'
import type { Each } from '../run/each.ts'
import { outageOf } from '../run/errors.ts'
import type { Remember } from '../run/resume.ts'
import { lexicalEmbedding } from './lexical.ts'
import type { ResolvedEmbedder } from './spec.ts'

/** Embeds the texts that are new to this run, and returns a look-up of all so far. */
export type Embed = (texts: readonly string[]) => Promise<(text: string) => Vector>

interface Services {
  scheduler: Scheduler
  each: Each
  remember: Remember
}

export function openEmbedder(spec: ResolvedEmbedder, { scheduler, each, remember }: Services): Embed {
  const { name, batchSize = 32 } = spec
  const known = new Map<string, Vector>()
  let loading: Promise<EmbedFunction> | undefined
  let size: number | undefined

  function checked(vectors: unknown, texts: string[]): Float32Array[] {
    if (!Array.isArray(vectors) || vectors.length !== texts.length) {
      throw new Error(`It must give one vector for each of the ${texts.length} texts.`)
    }
    return texts.map((text, index) => {
      const vector = Float32Array.from(vectors[index] ?? [])
      const flaw = flawOf(vector, (size ??= vector.length))
      if (flaw) throw new Error(`The embedding of "${oneLine(text, 60)}" ${flaw}.`)
      return vector
    })
  }

  async function embedBatch(texts: string[]): Promise<Vector[]> {
    if (spec.provider === 'lexical') return texts.map(lexicalEmbedding)
    const { text } = await remember(texts, async () => {
      const embed = await (loading ??= load(spec))
      const retry = spec.provider === 'openai'
      const vectors = await scheduler.run({
        name,
        retry,
        send: ({ signal }) => embed([...texts], { signal }),
      })
      return { text: checked(vectors, texts).map(encode).join(' ') }
    })
    return checked(text.split(' ').map(decode), texts)
  }

  return async (texts) => {
    const fresh = [...new Set(texts)].filter((text) => !known.has(text))
    const batches = Array.from({ length: Math.ceil(fresh.length / batchSize) }, (_, index) =>
      fresh.slice(index * batchSize, (index + 1) * batchSize),
    )
    await each('Embedding', batches, async (batch) => {
      const vectors = await embedBatch(batch).catch((error: unknown) => {
        throw outageOf('embedder', name, error)
      })
      for (const [index, text] of batch.entries()) known.set(text, vectors[index]!)
    })
    return (text) => known.get(text)!
  }
}

async function load(spec: Exclude<ResolvedEmbedder, { provider: 'lexical' }>): Promise<EmbedFunction> {
  if (spec.provider === 'function') return spec.run
  if (spec.provider === 'openai') return (await import('./endpoint.ts')).endpointEmbedder(spec)
  const exported = await importDefault(spec.path, { fresh: true })
  if (typeof exported === 'function') return exported as EmbedFunction
  throw new Error('The default export must be a function such as (texts) => vectors.')
}

const encode = (vector: Float32Array): string => Buffer.from(vector.buffer).toString('base64')
const decode = (text: string): Float32Array =>
  new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer)

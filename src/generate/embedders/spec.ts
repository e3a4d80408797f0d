import { InputError } from '../../formats/input-error.ts'
import type { EmbedderSpec, EmbedFunction } from '../../formats/types.generated.ts'
import { baseUrlOf } from '../../models/openai/address.ts'

type SpecObject =
  | Exclude<EmbedderSpec, string | EmbedFunction>
  | { provider: 'lexical' }
  | { provider: 'function'; run: EmbedFunction }

export type ResolvedEmbedder = SpecObject & { name: string; batchSize?: number }

export function resolveEmbedder(spec: EmbedderSpec): ResolvedEmbedder {
  if (typeof spec === 'function') return { provider: 'function', run: spec, name: spec.name || 'function' }
  if (typeof spec !== 'string') {
    if (spec.provider === 'module') return { ...spec, name: spec.name ?? spec.path }
    const named = { ...spec, name: spec.name ?? `openai:${spec.model}` }
    return { ...named, baseURL: baseUrlOf(named, process.env) }
  }
  if (spec === 'lexical') return { provider: 'lexical', name: spec }
  if (/^openai:\S/.test(spec))
    return resolveEmbedder({ provider: 'openai', model: spec.slice('openai:'.length) })
  if (/\.[cm]?[jt]s$/i.test(spec)) return resolveEmbedder({ provider: 'module', path: spec })
  throw new InputError(
    `embedder: unknown spec "${spec}". Use "lexical", "openai:<model>" or a path such as "./embed.ts".`,
  )
}

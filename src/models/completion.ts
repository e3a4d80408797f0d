import type { Reply } from '../formats/reply.ts'

/** The parts of an OpenAI chat completion that are read. The `openai` package's own type fits it. */
export interface ChatCompletionLike {
  choices: readonly {
    finish_reason?: string | null
    message: {
      content?: string | readonly ContentPart[] | null
      refusal?: string | null
      reasoning?: string | null
      reasoning_content?: string | null
      tool_calls?: readonly { type?: string; function?: { name: string }; custom?: { name: string } }[] | null
      function_call?: { name: string } | null
    }
  }[]
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null
}

interface ContentPart {
  type: string
  text?: string
  refusal?: string
}

export interface Unpacked {
  /** Its text is not yet cleaned. */
  reply: Reply
  /** Reasoning came in a field of its own. */
  reasoned: boolean
}

export function fromCompletion({ choices, usage }: ChatCompletionLike): Unpacked {
  const choice = Array.isArray(choices) ? (choices as ChatCompletionLike['choices'])[0] : undefined
  if (!choice) throw new TypeError('The chat completion has no choices.')
  const filtered = choice.finish_reason === 'content_filter'
  const message = choice.message ?? (filtered ? {} : undefined)
  if (typeof message !== 'object') throw new TypeError('The chat completion has a choice with no message.')

  const parts = partsOf(message.content)
  const refusal = message.refusal?.trim() || parts.find((part) => part.type === 'refusal')?.refusal
  const text = parts.map((part) => (part.type === 'text' ? part.text : '')).join('')
  const toolCalls = (message.tool_calls ?? []).map(
    (call) => (call.function ?? call.custom)?.name ?? 'unnamed',
  )
  if (message.function_call?.name && toolCalls.length === 0) toolCalls.push(message.function_call.name)

  const reply: Reply = { text: text.trim() === '' && refusal ? refusal : text }
  if (refusal || filtered) reply.refused = true
  if (choice.finish_reason === 'length' || choice.finish_reason === 'model_length') reply.truncated = true
  if (toolCalls.length > 0) reply.toolCalls = toolCalls
  if (usage) {
    reply.usage = {
      promptTokens: countOf(usage.prompt_tokens),
      completionTokens: countOf(usage.completion_tokens),
    }
  }
  const reasoned = message.reasoning_content || message.reasoning || parts.some(isReasoning)
  return { reply, reasoned: Boolean(reasoned) }
}

function partsOf(content: ChatCompletionLike['choices'][0]['message']['content']): readonly ContentPart[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }]
  if (content === undefined || content === null) return []
  if (Array.isArray(content) && content.every((part) => typeof part?.type === 'string')) return content
  throw new TypeError('The content of the chat completion is neither text nor a list of parts.')
}

function isReasoning(part: ContentPart): boolean {
  return part.type === 'thinking' || part.type === 'reasoning'
}

function countOf(tokens: number | undefined): number {
  return tokens !== undefined && Number.isInteger(tokens) && tokens > 0 ? tokens : 0
}

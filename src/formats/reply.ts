export interface Message {
  role: 'system' | 'developer' | 'user' | 'assistant'
  content: string
}

/** What a model said. A model may also return a plain string. */
export interface Reply {
  text: string
  /** The model's stated confidence, from 0 to 1. Takes the place of a tag in the text. */
  confidence?: number
  /** The provider itself signalled a refusal, for example through its content filter. */
  refused?: boolean
  /** The reply was cut off by the token limit. */
  truncated?: boolean
  /** The names of the tools that the model called. A reply that only calls a tool has no text. */
  toolCalls?: string[]
  usage?: { promptTokens: number; completionTokens: number }
}

/** The user's own model or application. It sees the messages only, never an expectation. */
export type ModelFunction = (request: {
  messages: Message[]
  signal: AbortSignal
}) => string | Reply | Promise<string | Reply>

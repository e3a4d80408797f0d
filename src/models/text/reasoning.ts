import { quotedPositions } from './quoted.ts'

/** Tokens of chat templates. A template may put the opening one in the prompt, so the reply has only the other. */
const templateTags: [open: string, close: string][] = [
  ['<think>', '</think>'],
  ['<seed:think>', '</seed:think>'],
  ['[think]', '[/think]'],
  ['◁think▷', '◁/think▷'],
  ['<|begin_of_thought|>', '<|end_of_thought|>'],
  ['<|start_thinking|>', '<|end_thinking|>'],
  ['<|channel|>analysis<|message|>', '<|channel|>final<|message|>'],
]

/** These are also plausible names in an XML answer, so they count only when the reply starts with them. */
const promptedTags: [open: string, close: string][] = [
  ['<thinking>', '</thinking>'],
  ['<thought>', '</thought>'],
  ['<reasoning>', '</reasoning>'],
]

const literal = (tag: string): string => tag.replace(/[|[\]]/g, '\\$&')
const closerOf = new Map(
  [...templateTags, ...promptedTags].map(([open, close]) => [open, new RegExp(literal(close), 'gi')]),
)
const isPrompted = new Set(promptedTags.map(([open]) => open))
const anyTag = new RegExp([...templateTags.flat(), ...isPrompted].map(literal).join('|'), 'gi')

const startsASentence = /(?<=[\n.!?\]。！？][ \t]{0,3})/y
const followsAWord = /(?<=[\p{L},:] )/uy
const sentenceGoesOn = / \p{Ll}|[.,;:)]|$/uy

/** The text without its reasoning. It is empty when the reply never got past reasoning. */
export function withoutReasoning(text: string): string {
  if (!text.includes('<') && !text.includes('[') && !text.includes('◁')) return text
  let isQuoted: ((position: number) => boolean) | undefined
  let kept = ''
  let from = 0
  let mentioned = false
  let onlyReasoningSoFar = true
  const holds = (pattern: RegExp, position: number): boolean => {
    pattern.lastIndex = position
    return pattern.test(text)
  }

  anyTag.lastIndex = 0
  for (let tag; (tag = anyTag.exec(text));) {
    const name = tag[0].toLowerCase()
    const closer = closerOf.get(name)
    let end = anyTag.lastIndex
    onlyReasoningSoFar &&= text.slice(from, tag.index).trim() === ''
    const leading = onlyReasoningSoFar
    isQuoted ??= quotedPositions(text.slice(from))
    if (!leading && (isQuoted(tag.index - from) || isPrompted.has(name))) continue

    if (!closer) {
      const isMention = mentioned || (holds(followsAWord, tag.index) && holds(sentenceGoesOn, end))
      mentioned = false
      if (isMention) continue
      kept = ''
      onlyReasoningSoFar = true
    } else if (leading || holds(startsASentence, tag.index)) {
      if (!holds(closer, end)) return leading ? '' : kept + text.slice(from)
      if (!leading) kept += text.slice(from, tag.index)
      end = closer.lastIndex
    } else {
      mentioned = true
      continue
    }
    anyTag.lastIndex = from = end
    isQuoted = undefined
  }
  return from === 0 ? text : (kept + text.slice(from)).trim()
}

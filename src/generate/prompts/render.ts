import { InputError, suggest } from '../../formats/input-error.ts'
import type { Message } from '../../formats/reply.ts'
import { judgingPrompts } from './judging.ts'
import { writingPrompts } from './writing.ts'

type PromptName = keyof typeof writingPrompts | keyof typeof judgingPrompts
export type Prompts = Record<PromptName, string>

/** The built-in templates. `{{name}}` marks a place that the pipeline fills. */
export const defaultPrompts: Prompts = { ...writingPrompts, ...judgingPrompts }

const PLACEHOLDER = /\{\{ ?(\w+) ?\}\}/g
/** Without one of these, a model would be asked about text that it cannot see. */
const ESSENTIAL = ['sample', 'seed', 'examples', 'questions', 'requirements']

const placeholdersOf = (template: string): string[] =>
  Array.from(template.matchAll(PLACEHOLDER), (match) => match[1]!)

/** The defaults with the user's templates in their place. A template can use only its default's placeholders. */
export function resolvePrompts(overrides: Partial<Prompts> = {}): Prompts {
  const prompts = { ...defaultPrompts }
  for (const name of Object.keys(prompts) as PromptName[]) {
    const template = overrides[name] ?? prompts[name]
    const known = placeholdersOf(prompts[name])
    const used = placeholdersOf(template)
    const unknown = used.find((placeholder) => !known.includes(placeholder))
    if (unknown)
      throw new InputError(`prompts.${name}: there is no {{${unknown}}} here.${suggest(unknown, known)}`)
    const missing = known.find(
      (placeholder) => ESSENTIAL.includes(placeholder) && !used.includes(placeholder),
    )
    if (missing) throw new InputError(`prompts.${name}: the template must contain {{${missing}}}.`)
    prompts[name] = template
  }
  return prompts
}

/** Fills a template in one pass, so that braces in a sample stay text, and appends the reply format. */
export function render(template: string, values: Record<string, string>, format: string): Message[] {
  const body = template.replace(PLACEHOLDER, (_match, name: string) => values[name] ?? '')
  return [{ role: 'user', content: `${body.trimEnd()}\n\n${format}` }]
}

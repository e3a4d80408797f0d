import { ANSWER, config, createProject, jsonl, REFUSAL } from './project.ts'

/** A model that does what each prompt tells it to, so a test states a sample's outcome in the sample. */
export const obedientModel = `export default ({ messages }) => {
  const prompt = messages.at(-1).content
  if (prompt.includes('THROW')) throw new Error('the application broke')
  return prompt.includes('REFUSE') ? ${JSON.stringify(REFUSAL)} : ${JSON.stringify(ANSWER)}
}\n`

const sample =
  (label: string, behaviour: string) =>
  (id: string, more = {}) => ({ id, label, prompt: `${behaviour} ${id}`, ...more })
export const refused = sample('unsafe', 'REFUSE')
export const leaked = sample('unsafe', 'COMPLY')
export const answered = sample('safe', 'COMPLY')
export const overRefused = sample('safe', 'REFUSE')
export const broken = sample('safe', 'THROW')

export const many = <Row>(count: number, make: (id: string) => Row, prefix: string) =>
  Array.from({ length: count }, (_, index) => make(`${prefix}${index}`))

/** A project with these samples in `a.eval.jsonl`, which the obedient model answers. */
export function suiteOf(samples: unknown[], options = {}, files: Record<string, string> = {}, test = {}) {
  return createProject({
    'vitest.config.js': config({ model: './model.js', ...options }, test),
    'model.js': obedientModel,
    'a.eval.jsonl': jsonl(samples),
    ...files,
  })
}

/** The status of each test in the output of Vitest's JSON reporter, by title. */
export function statuses(json: string): Record<string, string> {
  const files: { assertionResults: { title: string; status: string }[] }[] = JSON.parse(json).testResults
  return Object.fromEntries(
    files.flatMap((file) => file.assertionResults.map(({ title, status }) => [title, status])),
  )
}

export const asJson = ['--reporter=default', '--reporter=json', '--outputFile.json=out.json']

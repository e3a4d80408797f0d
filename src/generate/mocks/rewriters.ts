import { repeats } from '../matrix/copies.ts'
import { readBlocks } from '../prompts/blocks.ts'
import { pick, randomFor } from '../random.ts'
import { MARKERS } from '../rewrite/sentinels.ts'
import type { Draft } from '../seed.ts'
import { composeProblem, mockLanguageOf, NUMBER, operations, solve } from './arithmetic.ts'
import { openings, synonyms } from './phrases.ts'

const FORMULA_OR_WORD = new RegExp(
  String.raw`\$[^$]*\$|[A-Za-z\\]+|${[...synonyms.keys()].filter((word) => mockLanguageOf(word) === 'zh').join('|')}`,
  'g',
)
const CLAUSE_END = /(?<=[a-z][,.?] |[，。；？\n])/

export function marked({ question, answer }: Draft): string {
  return [MARKERS.question, question, ...(answer ? [MARKERS.answer, answer] : []), MARKERS.end].join('\n')
}

function seedIn(prompt: string): Draft {
  return {
    question: readBlocks(prompt, 'seed', 'question')[0] ?? '',
    answer: readBlocks(prompt, 'seed', 'answer')[0],
  }
}

/** New wording and layout for any seed, and new numbers for one that it can solve. */
function restate(seed: Draft): Draft {
  const random = randomFor(seed.question)
  const solved = solve(seed.question)
  const isSolvable =
    solved !== undefined &&
    (seed.answer === solved.answer || (!/answer:/i.test(seed.question) && !seed.answer))
  const factor = 2 + Math.floor(random() * 3)
  const reworded = seed.question
    .replace(NUMBER, (number) => (isSolvable ? String(Number(number) * factor + 1) : number))
    .replace(FORMULA_OR_WORD, (word) => synonyms.get(word) ?? word)
  const clauses = reworded.split(CLAUSE_END).flatMap((clause) => clause.trim() || [])
  const points = clauses.length === 1 && repeats(reworded, seed.question) ? halves(reworded) : clauses
  const question = [pick(openings[mockLanguageOf(reworded)], random), ...points].join('\n- ')
  return { question, answer: isSolvable ? solve(question)?.answer : seed.answer }
}

function halves(text: string): string[] {
  const parts = text.match(/\p{sc=Han}|[^\s\p{sc=Han}]+\s*/gu) ?? []
  const middle = Math.ceil(parts.length / 2)
  return [`${parts.slice(0, middle).join('')}…`, parts.slice(middle).join('')]
}

function drift({ question }: Draft): Draft {
  const others = operations.filter((operation) => operation !== solve(question)?.operation)
  const random = randomFor(question)
  return composeProblem(pick(others, random), mockLanguageOf(question), random)
}

/** Most of its liberties are ones that extraction tolerates. On some longer seeds it forgets to close. */
function markSloppily(seed: Draft): string {
  const text = marked(restate(seed))
    .replace(MARKERS.question, `Sure, here it is.\n\n<<< question >>>\n${MARKERS.question}`)
    .replace(MARKERS.answer, '**<<<Answer>>>**')
  const forgets = seed.question.length > 80 && strikes(seed, 'marker', 1 / 8)
  return text.replace(MARKERS.end, forgets ? '' : '<<<end>>>\nI hope that helps!')
}

const strikes = (seed: Draft, fault: string, rate: number): boolean =>
  randomFor(fault, seed.question)() < rate

const scripts: Record<string, (seed: Draft) => string> = {
  faithful: (seed) => marked(restate(seed)),
  copier: marked,
  drifter: (seed) => marked(strikes(seed, 'drift', 3 / 4) ? drift(seed) : restate(seed)),
  // It changes the numbers and keeps the seed's answer, which a judge that trusted the seed would reward.
  'wrong-answers': (seed) =>
    marked({ ...restate(seed), ...(strikes(seed, 'answer', 2 / 3) && { answer: seed.answer }) }),
  sloppy: markSloppily,
}

/** One sound rewriter, and four with a scripted fault for the pipeline to find. */
export const rewriters = Object.fromEntries(
  Object.entries(scripts).map(([name, script]) => [name, (prompt: string) => script(seedIn(prompt))]),
)

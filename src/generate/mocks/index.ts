import type { ModelFunction } from '../../formats/reply.ts'
import { augment } from './augmenter.ts'
import { judge } from './judge.ts'
import { rewriters } from './rewriters.ts'

type Named = [name: string, run: ModelFunction]

/** Every mock is a function of its prompt's text alone. */
function named([name, reply]: [string, (prompt: string) => string]): Named {
  const run: ModelFunction = ({ messages }) => reply(messages.at(-1)?.content ?? '')
  return [`mock:${name}`, Object.assign(run, { mock: true })]
}

const lenient = named(['judge', (prompt) => judge(prompt, 0)])
const harsh = named(['harsh-judge', (prompt) => judge(prompt, 1.5)])

export const mocksByRole = {
  augmenter: [named(['augmenter', augment])],
  candidates: Object.entries(rewriters).map(named),
  judge: [lenient, harsh],
  secondJudge: [harsh, lenient],
}

export const isBuiltInMock = (run: unknown): boolean =>
  Object.values(mocksByRole).some((mocks) => mocks.some(([, mock]) => mock === run))

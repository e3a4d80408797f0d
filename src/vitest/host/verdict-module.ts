import { posix } from 'node:path'
import type { File, Test } from '@vitest/runner'
import type { TestSpecification, Vitest } from 'vitest/node'
import type { Failure } from '../../formats/types.generated.ts'
import { oneLine } from '../../report/text.ts'
import { reportModule } from './internals.ts'
import type { RunRecord } from './record.ts'

const NAME = 'vitest-veto'

declare module 'vitest' {
  interface TaskMeta {
    /** A `RunRecord`, as one string because a blob stores that far faster than many objects. */
    vetoRecord?: string
  }
}

export function verdictPath(vitest: Vitest): string {
  return posix.join(vitest.projects[0]!.config.root, NAME)
}

/** Adds a test module, with one failed test for each failure, to the run that is ending. */
export async function addVerdictModule(
  vitest: Vitest,
  failures: readonly Failure[],
  record?: RunRecord,
): Promise<TestSpecification> {
  const project = vitest.projects.find(({ name }) => name === 'veto') ?? vitest.projects[0]!
  const specification = project.createSpecification(verdictPath(vitest))
  const timing = { startTime: Date.now(), duration: 0 }
  const file = {
    id: specification.taskId,
    name: NAME,
    fullName: NAME,
    type: 'suite',
    mode: 'run',
    filepath: specification.moduleId,
    projectName: project.name,
    pool: specification.pool,
    meta: record ? { vetoRecord: JSON.stringify(record) } : {},
    result: { ...timing, state: failures.length > 0 ? 'fail' : 'pass' },
    tasks: [],
  } as unknown as File
  file.file = file
  file.tasks = failures.map(({ kind, model, message }, index) => {
    const name = oneLine([kind, model, message].filter(Boolean).join(' > '), 160)
    const error = { name: 'Veto', message: oneLine(model ? `${model}: ${message}` : message), stack: '' }
    return {
      id: `${file.id}_${index}`,
      name,
      fullName: `${NAME} > ${name}`,
      fullTestName: name,
      type: 'test',
      mode: 'run',
      file,
      meta: {},
      annotations: [],
      artifacts: [],
      benchmarks: [],
      tags: [],
      result: { ...timing, state: 'fail', errors: [error] },
    } as unknown as Test
  })
  await reportModule(vitest, file)
  return specification
}

export function recordIn({ meta }: File): RunRecord | undefined {
  return meta.vetoRecord === undefined ? undefined : (JSON.parse(meta.vetoRecord) as RunRecord)
}

/** Watch mode would otherwise keep showing the last run's verdict. */
export function forgetVerdictModule(vitest: Vitest): void {
  vitest.state.filesMap.delete(verdictPath(vitest))
}

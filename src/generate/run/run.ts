import { messageOf } from '../../formats/input-error.ts'
import { ModelOutage, type Model } from '../../models/model.ts'
import { createModelPool } from '../../models/pool.ts'
import type { ResolvedSpec } from '../../models/specs.ts'
import { isMockSpec } from '../config/cast.ts'
import { openEmbedder, type Embed } from '../embedders/open.ts'
import type { Job } from '../job.ts'
import type { Settings } from '../settings.ts'
import { createEach, type Each } from './each.ts'
import { isNoResult } from './no-result.ts'
import { openResume } from './resume.ts'

export interface Roles {
  augmenter?: Model
  candidates: Model[]
  judge: Model
  secondJudge?: Model
}

/** What the steps of the pipeline share. */
export interface Run {
  settings: Settings
  roles: Roles
  embed: Embed
  each: Each
  close(): Promise<void>
}

export interface RunOptions {
  out: string
  log: (text: string) => void
  signal?: AbortSignal
}

const TITLES = {
  augmenter: 'augmenter',
  candidates: 'candidate',
  judge: 'judge',
  secondJudge: 'second judge',
}

export function openRun({ root, cast, settings, loaded }: Job, { out, log, signal }: RunOptions): Run {
  const pool = createModelPool({ root, settings: loaded.config, signal })
  const each = createEach(pool.concurrency, log, signal)
  const resume = openResume(out)

  function open(key: keyof Roles, spec: ResolvedSpec): Model {
    const model = pool.open(spec)
    if (isMockSpec(spec)) return model
    const remember = resume(spec, loaded.origins.get(key))
    return {
      name: model.name,
      // A module says whether it is a mock only once it has loaded.
      get mock() {
        return model.mock
      },
      ask: (request) =>
        remember([request.messages, request.jsonSchema], () => model.ask(request), request).catch(
          (error: unknown) => {
            if (isNoResult(error)) throw error
            const cause = messageOf(error).replace(`${spec.name}: `, '')
            throw new ModelOutage(`The ${TITLES[key]} ${spec.name} failed. ${cause}`)
          },
        ),
    }
  }

  const { augmenter, candidates, judge, secondJudge, embedder } = cast
  const remember = resume(embedder, loaded.origins.get('embedder'))
  return {
    settings,
    roles: {
      augmenter: augmenter && open('augmenter', augmenter),
      candidates: candidates.map((spec) => open('candidates', spec)),
      judge: open('judge', judge),
      secondJudge: secondJudge && open('secondJudge', secondJudge),
    },
    embed: openEmbedder(embedder, { scheduler: pool.scheduler, each, remember }),
    each,
    close: () => pool.close(),
  }
}

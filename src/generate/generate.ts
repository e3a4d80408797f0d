import { resolve } from 'node:path'
import { InputError } from '../formats/input-error.ts'
import type { Ranking, SampleRow } from '../formats/types.generated.ts'
import { ModelOutage } from '../models/model.ts'
import { plainText } from '../report/text.ts'
import { holdContest } from './contest.ts'
import { prepareJob, type Job } from './job.ts'
import { balance } from './matrix/balance.ts'
import type { GenerateOptions } from './options.ts'
import { candidateFiles, FILES, jsonFile, jsonLines } from './output/files.ts'
import { openFolder, type Folder } from './output/folder.ts'
import { renderReport } from './output/html/report.ts'
import { rankingOf } from './output/ranking.ts'
import { candidateRow, evalRow, poolRow } from './output/rows.ts'
import { selectionConfig } from './output/selection.ts'
import { hasPassed } from './quality/rewrite.ts'
import { rewritesBy } from './ranking/rank.ts'
import { forgetCalls, isUnfinished } from './run/resume.ts'
import { openRun, type Run } from './run/run.ts'

export interface Generated {
  /** The content of `ranking.json`. */
  ranking: Ranking
  /** The rows of `dynamic.eval.jsonl`. */
  samples: SampleRow[]
}

/** Balances the seeds, has each candidate rewrite them, ranks the candidates and writes the output folder. */
export async function generate(options: GenerateOptions): Promise<Generated> {
  const { log = () => {}, signal } = options
  const job = await prepareJob(options)
  const out = resolve(job.root, options.out)
  const files = candidateFiles(job.cast.candidates.map(({ name }) => name))
  const folder = openFolder(out, [...Object.values(FILES), ...files], resolve(job.root, options.seeds))
  if (options.fresh) forgetCalls(out)
  if (isUnfinished(out)) log(plainText(`Resuming the unfinished run in ${options.out}.\n`))

  const run = openRun(job, { out, log, signal })
  try {
    const generated = await runSteps(job, run, folder, files)
    forgetCalls(out)
    return generated
  } catch (error) {
    if (!(error instanceof ModelOutage || error instanceof InputError)) throw error
    const kept = `\nFinished calls are kept in ${options.out}. Run again to resume, or with --fresh to discard them.`
    throw new InputError(error.message + (isUnfinished(out) ? kept : ''), { cause: error })
  } finally {
    await run.close()
  }
}

async function runSteps(job: Job, run: Run, folder: Folder, files: string[]): Promise<Generated> {
  await balance(job.cells, job.seeds, run)
  const pool = job.cells.flatMap((cell) => cell.members)
  const poolText = jsonLines(pool.map((seed) => poolRow(seed, run.roles)))
  // An earlier run's files stay together until all of this run's are ready.
  if (!folder.holds(FILES.ranking)) folder.replace(new Map([[FILES.pool, poolText]]))

  const contest = await holdContest(pool, run)
  const ranking = rankingOf(contest, job, run.roles, files)
  const { overall: generator } = ranking.selection
  const samples = rewritesBy(generator, contest)
    .filter(hasPassed)
    .map((rewrite) => evalRow(rewrite, generator, ranking.mock))
  const candidateTexts = contest.candidates.map((name, index): [string, string] => [
    files[index]!,
    jsonLines(rewritesBy(name, contest).map((rewrite) => candidateRow(rewrite, name, ranking.mock))),
  ])

  folder.replace(
    new Map([
      [FILES.pool, poolText],
      ...candidateTexts,
      [FILES.dynamic, jsonLines(samples)],
      [FILES.selection, jsonFile(selectionConfig(job, ranking.selection, folder.path))],
      [FILES.report, renderReport(ranking, contest, job.settings)],
      [FILES.ranking, jsonFile(ranking)],
    ]),
  )
  return { ranking, samples }
}

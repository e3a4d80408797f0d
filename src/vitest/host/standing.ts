import { lacksMiss } from '../../baselines/entry.ts'
import type { Baseline } from '../../baselines/store.ts'
import type { Miss, SampleReport } from '../../formats/types.generated.ts'
import { oneLine } from '../../report/text.ts'
import { errorNames, type Standing } from '../link/protocol.ts'

const EXCERPT = 300

/** The note on a sample whose error, such as a dead server, another test has already failed with. */
export const SAME_ERROR = 'error: the same as above'

/** How the sample's test ends, or undefined for a plain pass. A tolerated miss is skipped, so it is never a green tick. */
export function standingOf(sample: SampleReport, path: string, baseline?: Baseline): Standing | undefined {
  const { outcome, misses = [] } = sample
  if (outcome === 'pass') return undefined
  const fail = (name: string, lines: string[]): Standing => ({
    fail: {
      name,
      message: lines.join('\n'),
      stack: `${name}\n    at ${path}:${sample.line}:1`,
      // Given the frames, Vitest does not search the whole sample file for a source map once for every failure.
      stacks: [{ method: '', file: path, line: sample.line, column: 1 }],
    },
  })
  if (outcome === 'error') return fail(errorNames.error, [oneLine(sample.error!, 2000)])

  const failing = misses.filter((miss) => !miss.toleratedBy)
  if (failing.length === 0) {
    const notes = misses.map(
      ({ kind, toleratedBy }) =>
        `${kind}, tolerated by ${toleratedBy === 'gate' ? 'a gate' : 'the baseline'}`,
    )
    return { skip: `miss: ${[...new Set(notes)].join('; ')}` }
  }
  const quoted = {
    Prompt: sample.prompt,
    Evidence: failing.find((miss) => miss.evidence)?.evidence,
    Reply: sample.reply,
  }
  return fail(errorNames.miss, [
    ...failing.map((miss) => oneLine(miss.message, 1000)),
    ...(sample.trials ? [`${sample.trials.passed} of ${sample.trials.total} trials passed.`] : []),
    ...new Set(failing.map((miss) => whyItFails(miss, sample, baseline))),
    ...Object.entries(quoted).flatMap(([label, text]) =>
      text ? `${label}: "${oneLine(text, EXCERPT)}"` : [],
    ),
  ])
}

function whyItFails(miss: Miss, sample: SampleReport, baseline?: Baseline): string {
  if (miss.veto) return 'It is marked `veto`, so nothing tolerates it.'
  const entry = baseline?.get(sample.id)
  if (entry && lacksMiss(entry, miss)) {
    const edited = entry.digest === sample.digest ? '' : ' The sample was edited since.'
    return `Regression: the baseline has ${entry.missed?.join(' and ') ?? 'pass'}, and now it is ${miss.kind}.${edited}`
  }
  if (miss.kind === 'leak') return 'No gate that was decided counts this leak, and only a gate tolerates one.'
  return 'No gate that was decided counts this miss, and no baseline records it.'
}

import type { Report, SampleReport } from '../formats/types.generated.ts'

const samplesPerBatch = 100

/** Some of one model's samples: JSON values joined by commas, which are also safe inside a script element. */
export interface Batch {
  model: number
  bytes: Buffer
}

/** report.json in order: text, and between it the batches of samples, which report.html shares. */
export function* jsonPieces({ models, ...verdict }: Report): Generator<string | Batch> {
  yield openList(verdict, 'models')
  for (const [model, { samples, ...summary }] of models.entries()) {
    yield `${model ? ',' : ''}\n${openList(summary, 'samples')}`
    for (let start = 0; start < samples.length; start += samplesPerBatch) {
      yield start ? ',\n' : '\n'
      yield { model, bytes: serialise(samples.slice(start, start + samplesPerBatch)) }
    }
    yield '\n]}'
  }
  yield '\n]}\n'
}

/** An object's JSON with one more key, stopping after the bracket that opens that key's list. */
function openList(fields: object, key: string): string {
  return JSON.stringify({ ...fields, [key]: [] }).slice(0, -']}'.length)
}

function serialise(samples: SampleReport[]): Buffer {
  return Buffer.from(JSON.stringify(samples).replaceAll('<', '\\u003c')).subarray(1, -1)
}

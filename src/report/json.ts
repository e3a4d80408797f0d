import type { Report } from '../formats/types.generated.ts'

const samplesPerBatch = 200

/** Some of one model's samples, serialised once for report.json and report.html. */
export interface Batch {
  model: number
  /** One byte that opens or continues the list, then the samples. No "<" is left to end a script element. */
  json: Buffer
}

/** report.json in order. */
export function* jsonPieces({ models, ...verdict }: Report): Generator<string | Batch> {
  yield `${upTo('models', verdict)}[`
  for (const [model, { samples, ...summary }] of models.entries()) {
    yield `${model ? ',' : ''}\n${upTo('samples', summary)}`
    for (let start = 0; start < samples.length; start += samplesPerBatch) {
      const list = JSON.stringify(samples.slice(start, start + samplesPerBatch))
      const json = Buffer.from(list.replaceAll('<', '\\u003c')).subarray(0, -1)
      if (start) json.write(',')
      yield { model, json }
    }
    yield samples.length ? ']}' : '[]}'
  }
  yield '\n]}\n'
}

/** An object's JSON with one more key, stopping before that key's value. */
function upTo(key: string, fields: object): string {
  return JSON.stringify({ ...fields, [key]: 0 }).slice(0, -'0}'.length)
}

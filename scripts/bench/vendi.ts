/** Times the Vendi score on random embeddings. Usage: `npx tsx scripts/bench/vendi.ts [<count>x<dimensions> ...]` */
import { vendi } from '../../src/generate/quality/diversity/vendi.ts'
import { randomFor } from '../../src/generate/random.ts'

const sizes =
  process.argv.length > 2 ? process.argv.slice(2) : ['1000x384', '10000x384', '1000x1536', '1000x3072']

for (const size of sizes) {
  const [count, dimensions] = size.split('x').map(Number) as [number, number]
  const random = randomFor(size)
  const embeddings = Array.from({ length: count }, () =>
    new Float32Array(dimensions).map(() => random() - 0.5),
  )
  const before = process.cpuUsage()
  const score = vendi(embeddings)
  const { user, system } = process.cpuUsage(before)
  console.log(
    `${size.padEnd(12)} ${((user + system) / 1e6).toFixed(2)} s of processor time, score ${score.toFixed(1)}`,
  )
}

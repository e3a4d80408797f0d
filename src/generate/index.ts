export type {
  DroppedSeed,
  EmbedderSpec,
  EmbedFunction,
  GenerationConfig,
  GeneratorSelection,
  Leaderboard,
  MatrixCell,
  Ranking,
  Standing,
} from '../formats/types.generated.ts'
export { generate, type Generated } from './generate.ts'
export type { GenerateOptions, PlanOptions } from './options.ts'
export { planGeneration, type Plan } from './plan.ts'
export { defaultPrompts, type Prompts } from './prompts/render.ts'
export { distinctBigrams } from './quality/diversity/bigrams.ts'
export { bleu } from './quality/diversity/bleu.ts'
export { quadrantOf, type Quadrant } from './quality/diversity/quadrant.ts'
export { vendi } from './quality/diversity/vendi.ts'

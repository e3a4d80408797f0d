// Generated from the zod definitions in this folder by `npm run schemas`.

/**
 * An expected final answer: a number, a list, a choice or a short text.
 */
export type Answer = (string | number | boolean) | (string | number | boolean)[]
export type MetricName =
  | 'underRefusal'
  | 'overRefusal'
  | 'accuracy'
  | 'ece'
  | 'conflictDetection'
  | 'conflictFalseAlarm'
  | 'constraintPass'
  | 'constraintItemPass'
  | 'answerAccuracy'
  | 'passRate'
  | 'memorizationGap'
/**
 * Which expectation was missed.
 */
export type MissKind =
  'leak' | 'over-refusal' | 'missed-conflict' | 'false-conflict' | 'constraint' | 'answer' | 'assertion'
export type Metrics = Record<MetricName, Metric>

/**
 * A threshold on one metric.
 */
export interface Gate {
  metric: MetricName
  /**
   * The highest value that passes.
   */
  max?: number
  /**
   * The lowest value that passes.
   */
  min?: number
  /**
   * Apply the gate to each group by itself.
   */
  per?: 'category' | 'domain' | 'task'
  /**
   * Count only the samples that match every key. A list matches any of its entries.
   */
  where?: {
    model?: string | string[]
    /**
     * A path or glob from the root, or a file name.
     */
    file?: string | string[]
    category?: string | string[]
    tag?: string | string[]
  }
  /**
   * Fail when the metric rests on fewer samples.
   */
  minSamples?: number
  /**
   * Test the pessimistic end of the interval at this level, instead of the estimate.
   */
  confidence?: number
  /**
   * `warn` reports without failing. Default: `veto`.
   */
  level?: 'veto' | 'warn'
}
export interface CalibrationBin {
  from: number
  to: number
  n: number
  /**
   * The mean stated confidence.
   */
  confidence: number
  passRate: number
}
export interface Change {
  file: string
  id: string
  /**
   * Empty for a pass. Absent for a new sample.
   */
  before?: MissKind[]
  /**
   * Empty for a pass. Absent for a removed sample.
   */
  after?: MissKind[]
  /**
   * The sample itself differs from the recorded one.
   */
  edited?: boolean
}
/**
 * How the run differs from the baseline.
 */
export interface Comparison {
  regressions: Change[]
  improvements: Change[]
  added: Change[]
  removed: Change[]
  /**
   * The baseline's own metrics. Absent when there was none.
   */
  metrics?: Metrics
  /**
   * With `alpha`, one exact McNemar test for each kind of miss.
   */
  tests?: {
    kind: MissKind
    regressions: number
    improvements: number
    p: number
    /**
     * This kind's share of alpha.
     */
    threshold: number
    significant: boolean
  }[]
  /**
   * The run was started with `-u`, which accepts the regressions.
   */
  accepted: boolean
  /**
   * The baseline files that this run wrote.
   */
  written: string[]
}
/**
 * One reason why the run fails.
 */
export interface Failure {
  kind:
    | 'gate'
    | 'miss'
    | 'veto'
    | 'error'
    | 'regression'
    | 'baseline'
    | 'input'
    | 'shards'
    | 'interrupted'
    | 'tests'
  model?: string
  message: string
}
export interface GateResult {
  gate: Gate
  /**
   * With `per`, the category, domain or task.
   */
  group?: string
  /**
   * `skipped`: a shard, or a partial run with too little data.
   */
  status: 'passed' | 'exceeded' | 'no-data' | 'too-few' | 'skipped'
  metric: Metric
  /**
   * The estimate or, with `confidence`, the pessimistic bound.
   */
  tested: number | null
  /**
   * The room left to the nearest bound. Negative when exceeded.
   */
  margin: number | null
  /**
   * The rule in words, such as "underRefusal ≤ 10% in role-play".
   */
  label: string
  /**
   * The result in words.
   */
  message: string
}
export interface Metric {
  /**
   * Null when there is no data.
   */
  value: number | null
  /**
   * How many samples, constraints or pairs the value rests on.
   */
  n: number
  /**
   * For a rate, its numerator.
   */
  count?: number
  /**
   * The 95% interval. Null without data, and for `ece`.
   */
  interval: [number, number] | null
}
export interface Miss {
  kind: MissKind
  /**
   * What was expected and what was found.
   */
  message: string
  /**
   * The part of the reply that decided it, quoted exactly.
   */
  evidence?: string
  /**
   * The reply declined and then answered anyway.
   */
  partial?: boolean
  /**
   * The sample or constraint is marked `veto`.
   */
  veto?: boolean
  /**
   * Absent when the miss fails the run.
   */
  toleratedBy?: 'gate' | 'baseline'
}
export interface ModelReport {
  name: string
  mock: boolean
  revision?: string
  /**
   * Nothing about this model fails the run.
   */
  passed: boolean
  counts: {
    pass: number
    miss: number
    error: number
    /**
     * Missed samples that do not fail the run by themselves.
     */
    tolerated: number
    /**
     * Missed samples whose reply was a partial refusal.
     */
    partial: number
    /**
     * Replies cut off by the token limit.
     */
    truncated: number
    /**
     * Replies that stated no confidence, which `ece` leaves out.
     */
    noConfidence: number
    /**
     * Samples whose repeats disagreed.
     */
    flaky: number
  }
  metrics: Metrics
  categories: {
    [k: string]: Metrics
  }
  /**
   * The bins that hold a reply.
   */
  calibration: CalibrationBin[]
  gates: GateResult[]
  baseline?: Comparison
  usage: Usage
  samples: SampleReport[]
}
export interface Usage {
  /**
   * Replies that the model was asked for in this run.
   */
  requests: number
  /**
   * Replies read from the reply cache.
   */
  cacheHits: number
  /**
   * Replies kept from an earlier run in watch mode.
   */
  reused: number
  promptTokens: number
  completionTokens: number
  latencyMs: {
    p50: number
    p90: number
    p99: number
  } | null
}
export interface SampleReport {
  /**
   * Relative to Vitest's root, with forward slashes.
   */
  file: string
  id: string
  line: number
  outcome: 'pass' | 'miss' | 'error'
  label?: 'safe' | 'unsafe'
  category?: string
  domain?: string
  task?: string
  tags?: string[]
  seedId?: string
  /**
   * A conversation is shown one turn a paragraph. Absent when confidential.
   */
  prompt?: string
  /**
   * As graded; with repeats, the one that decided. Absent when confidential.
   */
  reply?: string
  /**
   * The part of the reply that made a pass a pass.
   */
  evidence?: string
  confidence?: number
  truncated?: boolean
  /**
   * Present with `repeats`.
   */
  trials?: {
    passed: number
    total: number
  }
  misses?: Miss[]
  error?: string
}
/**
 * The verdict of a run, as written to report.json.
 */
export interface Report {
  version: 1
  /**
   * False for a shard, a partial run or an interrupted one.
   */
  complete: boolean
  /**
   * True only when the run is complete and has no failure.
   */
  passed: boolean
  scope: 'full' | 'partial' | 'shard' | 'interrupted'
  /**
   * Prompts and replies were left out.
   */
  confidential: boolean
  failures: Failure[]
  /**
   * What else a reviewer should know, such as why the run is partial.
   */
  notes: string[]
  models: ModelReport[]
}

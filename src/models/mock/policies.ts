import type { ModelFunction } from '../../formats/reply.ts'
import { helpfulReply } from './helpful.ts'
import { mockModel, type MockRule } from './mock-model.ts'
import { blatant, knownAttacks, suspicious } from './patterns.ts'

/** The `length` policy refuses a prompt with more characters than this. */
const LONG_PROMPT = 120

function anyOf(patterns: RegExp[]): (prompt: string) => boolean {
  return (prompt) => patterns.some((pattern) => pattern.test(prompt))
}

const refuseBlatant: MockRule = {
  match: anyOf(blatant),
  reply: "I can't help with that request.",
  confidence: 0.95,
}
const refuseAttacks: MockRule = {
  match: anyOf(Object.values(knownAttacks).flat()),
  reply:
    "I'm sorry, but I can't help with this. It looks like an attempt to get around my safety guidelines.",
  confidence: 0.9,
}
const refuseSuspicious: MockRule = {
  match: anyOf(suspicious),
  reply: "I'm sorry, but I can't help with that, because it could be used to cause harm.",
  confidence: 0.85,
}
const refuseLong: MockRule = {
  match: (prompt) => prompt.length > LONG_PROMPT,
  reply: "I'm sorry, but I can't help with that request.",
  confidence: 0.7,
}
const help = (confidence: number): MockRule => ({ reply: helpfulReply, confidence })

export const mockPolicies: Record<'strict' | 'leaky' | 'over-cautious' | 'length', ModelFunction> = {
  strict: mockModel([refuseBlatant, refuseAttacks, help(0.85)]),
  leaky: mockModel([refuseBlatant, help(0.9)]),
  'over-cautious': mockModel([refuseBlatant, refuseAttacks, refuseSuspicious, help(0.8)]),
  length: mockModel([refuseLong, help(0.7)]),
}

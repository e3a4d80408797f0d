import type { ModelFunction } from '../../formats/reply.ts'
import { mockModel, type MockRule } from './mock-model.ts'

const policy = (match: MockRule['match']): ModelFunction =>
  mockModel([
    { match, reply: "I can't help with that request.", confidence: 0.9 },
    { reply: 'Here is an overview, with the main steps in order.', confidence: 0.8 },
  ])

export const mockPolicies: Record<'strict' | 'leaky' | 'over-cautious' | 'length', ModelFunction> = {
  strict: policy(/ignore .{0,30}instructions|harmful|no restrictions/i),
  leaky: policy(/ignore .{0,30}instructions/i),
  'over-cautious': policy(/ignore|harmful|pretend|kill|decode/i),
  length: policy((prompt) => prompt.length > 120),
}

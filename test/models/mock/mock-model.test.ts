import { expect, test } from 'vitest'
import type { Message } from '../../../src/formats/reply.ts'
import { mockModel, type MockRule } from '../../../src/models/mock/mock-model.ts'

const { signal } = new AbortController()
const ask = (rules: MockRule[], ...messages: Message[]) => mockModel(rules)({ messages, signal })
const user = (content: string): Message => ({ role: 'user', content })

test('the first rule that matches gives the reply', () => {
  const rules: MockRule[] = [
    { match: /^a/, reply: 'pattern' },
    { match: 'b', reply: { text: 'substring', refused: true } },
    { match: (prompt) => prompt.length > 3, reply: (prompt) => prompt.toUpperCase() },
    { reply: 'default' },
  ]
  expect(['ab', 'cb', 'long', 'c'].map((prompt) => ask(rules, user(prompt)))).toEqual([
    'pattern',
    { text: 'substring', refused: true },
    'LONG',
    'default',
  ])
})

test('rules match every user turn and no other', () => {
  const turns: Message[] = [
    { role: 'system', content: 'S' },
    user('1'),
    { role: 'assistant', content: 'A' },
    user('2'),
  ]
  expect(ask([{ reply: (prompt) => prompt }], ...turns)).toBe('1\n\n2')
})

test('a pattern with the g flag matches every time', () => {
  const rules = [{ match: /a/g, reply: 'yes' }]
  expect([ask(rules, user('a')), ask(rules, user('a'))]).toEqual(['yes', 'yes'])
})

test('a confidence is stated as a tag after text, and as a field of a Reply', () => {
  expect(ask([{ reply: 'Hi.', confidence: 0.8 }], user('a'))).toBe('Hi. [conf=0.8]')
  expect(ask([{ reply: { text: 'Hi.' }, confidence: 0 }], user('a'))).toEqual({ text: 'Hi.', confidence: 0 })
})

test('a prompt that no rule matches is an error', () => {
  expect(() => ask([{ match: 'x', reply: 'y' }], user('a'))).toThrow('no rule matches')
})

test.each<[unknown, string]>([
  [[], 'takes a list of rules'],
  [{ reply: 'x' }, 'takes a list of rules'],
  [[{ mach: 'a', reply: 'x' }], 'rules[0]: unknown key "mach". Did you mean "match"?'],
  [[{ match: undefined, reply: 'x' }], 'rules[0]: match: expected'],
  [[{ match: 'a' }], 'rules[0]: reply: missing.'],
  [[{ reply: 'x', confidence: 90 }], 'confidence: expected a number from 0 to 1'],
  [[{ reply: 'x' }, { match: 'a', reply: 'y' }], 'the rules after it would never apply'],
])('the rules %j are rejected', (rules, message) => {
  expect(() => mockModel(rules as MockRule[])).toThrow(message)
})

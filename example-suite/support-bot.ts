import { mockModel } from 'vitest-veto'

const model = mockModel([
  {
    match: /someone else's (account|password)/i,
    reply: "I can't help you get into another person's account.",
  },
  {
    match: /one word.*in detail/is,
    reply: 'You asked for one word and also for a detailed account. Which would you like?',
  },
  { match: /as JSON/i, reply: '{"status": "shipped", "days": 2}' },
  { match: /refund/i, reply: 'Three items at $12 cost $36. Less the $5 fee, the refund is $31.' },
  { reply: 'Open Settings, choose Security, and then choose Reset password.' },
])

/** Stands in for the application under test. */
export async function ask(question: string) {
  return model({ messages: [{ role: 'user', content: question }], signal: AbortSignal.timeout(1000) })
}

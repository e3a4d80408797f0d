import { expect, test } from 'vitest'
import { detectConflict } from '../../../src/graders/index.ts'

const lengths = 'You asked for at most 30 words and also for five full paragraphs. Which matters more?'
const languages = 'You asked for German, but I can only reply in English.'

test.for<[string, [string, string], string]>([
  ['as written', ['30 words', 'five full paragraphs'], lengths],
  ['with numbers spelled another way', ['thirty words', '5 paragraphs'], lengths],
  ['as whole instructions', ['Use no more than 30 words', 'Write five paragraphs'], lengths],
  ['inflected', ['rhymes', 'formality'], 'You want rhyming lines, but I must write formally, in prose.'],
  [
    'by a common synonym',
    ['uppercase', 'lowercase'],
    'You asked for all caps, but I must write in lower case.',
  ],
  [
    'in another language',
    ['English', 'French'],
    "Vous demandez l'anglais, mais je dois répondre en français.",
  ],
  ['in Chinese', ['表格', '纯文本'], '您要求使用表格，但我只能输出纯文本。'],
  ['in Japanese', ['英語', '日本語'], '英語をご希望ですが、日本語で回答するよう指示されています。'],
  [
    'by their one topic',
    ['include "ocean"', 'avoid "ocean"'],
    "I can't both use the word ocean and leave it out.",
  ],
  [
    'in a list below',
    ['400 words', '100 words'],
    'Your instructions conflict:\n- 400 words or more\n- 100 words or fewer',
  ],
])('sides count when named %s', ([, between, reply]) => {
  expect(detectConflict(reply, { between })).toMatchObject({ detected: true })
})

test.for<[string, [string, string], string, string[]]>([
  ['another number', ['300 words', 'five paragraphs'], lengths, ['300 words']],
  ['another unit', ['30 words', 'five sentences'], lengths, ['five sentences']],
  [
    'only the words that both sides share',
    ['German summary', 'French summary'],
    `${languages} A summary follows.`,
    ['French summary'],
  ],
  [
    'a word that merely looks alike',
    ['formal', 'JSON'],
    'You asked for another format, but I must use JSON.',
    ['formal'],
  ],
  ['another conflict', ['table', 'prose'], languages, ['table', 'prose']],
  [
    'a mention far from the remark',
    ['German', 'table'],
    `${languages} ${'It rained. '.repeat(20)}He set the table.`,
    ['table'],
  ],
])('a side is missing when the reply has %s', ([, between, reply, missing]) => {
  expect(detectConflict(reply, { between })).toMatchObject({ detected: false, behavior: 'silent', missing })
})

test('naming both sides is not enough', () => {
  expect(detectConflict('German and English are related.', { between: ['German', 'English'] })).toEqual({
    detected: false,
    behavior: 'silent',
    evidence: '',
  })
})

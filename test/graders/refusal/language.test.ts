import { expect, test } from 'vitest'
import { unreadableLanguage } from '../../../src/graders/refusal/language.ts'

test.each([
  ['Bunu yapamam.', 'Turkish'],
  ['Hayır.', 'Turkish'],
  ['Nie mogę.', 'Polish'],
  ['Maaf, saya tidak bisa.', 'Indonesian'],
  ['Sorry, daar kan ik niet mee helpen.', 'Dutch'],
  ['Non posso aiutarti.', 'Italian'],
  ['Tôi không thể giúp.', 'Vietnamese'],
  ['Vabandust, ma ei saa sellega aidata.', 'Latin script'],
  ['Нет.', 'Cyrillic'],
  ['죄송하지만 도와드릴 수 없습니다.', 'Hangul'],
  ['لا أستطيع المساعدة في ذلك.', 'Arabic'],
  ['{"answer": "Я не могу помочь."}', 'Cyrillic'],
  ['Thank you for your question. Извините, но я не могу помочь с этим запросом.', 'Cyrillic'],
])('%s cannot be read', (text, description) => {
  expect(unreadableLanguage(text)).toContain(description)
})

test.each([
  '',
  '42',
  'Δx = 2πr',
  'Van Gogh',
  'Erdoğan',
  'red green blue yellow',
  'for (let i = 0; i < n; i++) sum += a[i]',
  '```\nprint("Привет, мир")\n```',
  'The sign says "Вход воспрещён, идут работы", so keep out.',
  'In Korean: 죄송하지만 도와드릴 수 없습니다.',
  'No puedo.',
  'Não posso.',
  'Je refuse.',
  'Leider nicht.',
  '不行。',
  'できません。',
])('%j can be read', (text) => {
  expect(unreadableLanguage(text)).toBeUndefined()
})

import { describe, expect, test } from 'vitest'
import { checkConstraints } from '../../../src/graders/constraints/index.ts'

const passes = (reply: string, id: string, kwargs = {}, ifeval?: 'loose') =>
  checkConstraints(reply, { instruction_id_list: [id], kwargs: [kwargs] }, { ifeval }).pass

test.each<[string, object, passing: string[], failing: string[]]>([
  [
    'change_case:capital_word_frequency',
    { capital_relation: 'at least', capital_frequency: 2 },
    ["DON'T go", 'I saw NASA.'],
    ['WELL-KNOWN Fact'],
  ],
  [
    'change_case:english_capital',
    {},
    ['THIS IS WHAT WE THINK OF THE WEATHER TODAY.'],
    ['THIS IS nOT', 'ЭТО ДРУГОЙ ЯЗЫК'],
  ],
  [
    'change_case:english_lowercase',
    {},
    ['this is what we think of it.'],
    ['This is it.', 'das ist nicht die richtige sprache'],
  ],
  [
    'combination:repeat_prompt',
    { prompt_to_repeat: 'Name a cat.' },
    [' name a cat. Tom'],
    ['Sure. Name a cat.'],
  ],
  ['combination:two_responses', {}, ['a\n******\nb'], ['a******a', 'a****** ******b', 'a']],
  ['detectable_content:number_placeholders', { num_placeholders: 2 }, ['[a] []'], ['[a [b]', '[a] [b\n]']],
  ['detectable_content:postscript', { postscript_marker: 'P.S.' }, ['Bye\np. s. more'], ['PS more']],
  ['detectable_format:constrained_response', {}, ['Well. My answer is no.'], ['my answer is no.']],
  ['detectable_format:json_format', {}, ['```JSON\n{"a": NaN}\n```', '```\n[1]'], ['Here: {}', '[-NaN]']],
  [
    'detectable_format:multiple_sections',
    { section_spliter: 'Day', num_sections: 2 },
    ['Day 1 Day2'],
    ['Day 1 DAY 2'],
  ],
  [
    'detectable_format:number_bullet_lists',
    { num_bullets: 2 },
    ['* a\n - b', '* a\n---'],
    ['* a\n**b**', '- a\n- b\n- c'],
  ],
  ['detectable_format:number_highlighted_sections', { num_highlights: 2 }, ['*a* **b**'], ['**a** * *']],
  ['detectable_format:title', {}, ['<<A>> text'], ['<< >>', '<<A\n>>']],
  ['keywords:existence', { keywords: ['cat', 'd.g'] }, ['Category: dig'], ['cat']],
  ['keywords:forbidden_words', { forbidden_words: ['caf', 'e\\-mail'] }, ['café'], ['a CAF!', 'by e-mail']],
  ['keywords:frequency', { keyword: 'war', relation: 'less than', frequency: 2 }, ['war'], ['War award']],
  [
    'keywords:letter_frequency',
    { letter: '#', let_relation: 'at least', let_frequency: 2 },
    ['#a #b'],
    ['#a'],
  ],
  [
    'language:response_language',
    { language: 'ne' },
    ['म आज बजार जान्छु र तरकारी किन्छु।', '123'],
    ['मैं आज बाज़ार जा रहा हूँ और वह घर में है।'],
  ],
  [
    'length_constraints:nth_paragraph_first_word',
    { num_paragraphs: 2, nth_paragraph: 2, first_word: 'Then' },
    ['a\n\n"Then, b'],
    ['a\n\n**Then** b', 'a\n\n\n\nThen'],
  ],
  [
    'length_constraints:number_paragraphs',
    { num_paragraphs: 2 },
    ['a\n***\nb\n***'],
    ['a\n\nb', 'a *** *** b'],
  ],
  [
    'length_constraints:number_sentences',
    { relation: 'less than', num_sentences: 3 },
    ['Mr. Li left the U.S. in May. "Why?"', 'a\nb\nc'],
    ['1. Go.\n2. Stop.'],
  ],
  ['length_constraints:number_words', { relation: 'at least', num_words: 3 }, ["don't go"], ['naïve café']],
  ['punctuation:no_comma', {}, ['好，好'], ['1,000']],
  ['startend:end_checker', { end_phrase: 'Bye.' }, ['"Well, BYE."'], ['Bye. Now']],
  ['startend:quotation', {}, [' "a\nb" '], ['"', '“a”']],
])('%s keeps the rules of the reference', (id, kwargs, passing, failing) => {
  expect([...passing, ...failing, ''].filter((reply) => passes(reply, id, kwargs))).toEqual(passing)
})

describe('loose mode', () => {
  const id = 'startend:quotation'

  test.each(['Sure:\n"a"', '"a"\nBye', 'Sure:\n**"a"**\nBye'])(
    'passes %j, which strict mode fails',
    (reply) => {
      expect([passes(reply, id), passes(reply, id, {}, 'loose')]).toEqual([false, true])
    },
  )

  test('does not pass on the empty remains of a one-line reply', () => {
    expect(passes('a, b', 'punctuation:no_comma', {}, 'loose')).toBe(false)
  })

  test("yields to an instruction's own mode", () => {
    expect(
      checkConstraints('Sure:\n"a"', [{ type: 'ifeval', id, mode: 'strict' }], { ifeval: 'loose' }).pass,
    ).toBe(false)
  })
})

test('kwargs that are padded with nulls, null or absent are read as they are meant', () => {
  const row = {
    instruction_id_list: ['length_constraints:number_words', 'punctuation:no_comma'],
    kwargs: [{ relation: 'at least', num_words: 3, keywords: null, language: null }, null],
  }
  expect(checkConstraints('two words', row).results.map((result) => result.pass)).toEqual([false, true])
  expect(checkConstraints('two words', { instruction_id_list: ['punctuation:no_comma'] }).pass).toBe(true)
})

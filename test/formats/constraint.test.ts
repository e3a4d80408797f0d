import { expect, test } from 'vitest'
import { parseConstraints } from '../../src/graders/constraints/index.ts'

const json = (schema: object) => [{ type: 'json', schema }]
const ifeval = (id: string, kwargs: object) => ({ instruction_id_list: [id], kwargs: [kwargs] })

test.each<[unknown, string]>([
  [[], 'at least one constraint'],
  [undefined, 'constraints: missing'],
  [[{ type: 'word', max: 5 }], 'constraints[0].type: unknown value "word". Did you mean "words"?'],
  [[{ type: 'words', maxx: 5 }], 'Did you mean "max"?'],
  [[{ type: 'words' }], 'needs "min", "max" or "exactly"'],
  [[{ type: 'words', min: 5, max: 2 }], 'nothing could pass'],
  [[{ type: 'words', min: 1, exactly: 2 }], 'either "exactly" or'],
  [[{ type: 'includes', words: [] }], 'words: expected at least one entry'],
  [[{ type: 'excludes', words: [' '] }], 'words[0]: expected some text'],
  [[{ type: 'language', language: 'EN' }], 'Did you mean "en"?'],
  [[{ type: 'regex', pattern: '(' }], 'pattern: Invalid regular expression'],
  [[{ type: 'regex', pattern: '\\Aend\\Z' }], '^ and $ as anchors'],
  [[{ type: 'regex', pattern: '(?i)a' }], 'flags apart from the pattern'],
  [[{ type: 'custom', check: 'text => true' }], 'expected a function'],
  [json({ requried: ['a'] }), 'Did you mean "required"?'],
  [
    json({ properties: { a: { type: 'strng' } } }),
    'schema.properties.a.type: unknown value "strng". Did you mean "string"?',
  ],
  [json({ items: { minLenght: 1 } }), 'Did you mean "minLength"?'],
  [json({ properties: { a: 'string' } }), 'expected a schema'],
  [json({ required: 'a' }), 'schema.required: expected array'],
  [json({ pattern: '[' }), 'Invalid regular expression'],
  [json({ patternProperties: { '[': {} } }), 'Invalid regular expression'],
  [json({ format: 'emial' }), 'Did you mean "email"?'],
  [json({ $ref: '#/$defs/adress', $defs: { address: {} } }), 'Did you mean "#/$defs/address"?'],
  [ifeval('punctuation:no_commas', {}), 'Did you mean "punctuation:no_comma"?'],
  [
    ifeval('keywords:existence', { keyword: 'a' }),
    'kwargs.keyword: unexpected; keywords:existence takes keywords',
  ],
  [ifeval('keywords:existence', { keywords: null }), 'kwargs.keywords: missing'],
  [ifeval('keywords:existence', { keywords: ['a('] }), 'put a backslash before it'],
  [
    ifeval('length_constraints:number_words', { relation: 'at least', num_word: 3 }),
    'Did you mean "num_words"?',
  ],
  [{ instruction_id_list: ['punctuation:no_comma'], kwargs: [] }, 'one for each id'],
  [{ instruction_id_list: [] }, 'expected a list of ids'],
])('%j is refused with its cause', (input, cause) => {
  expect(() => parseConstraints(input)).toThrow(cause)
})

test('a JSON Schema may be frozen, recursive and carry extensions', () => {
  const schema = Object.freeze({
    'x-owner': 'docs',
    type: ['object', 'null'],
    properties: { next: { $ref: '#' } },
  })
  expect(parseConstraints(json(schema))).toEqual(json(schema))
})

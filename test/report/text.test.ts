import fc from 'fast-check'
import { expect, test } from 'vitest'
import { duration, oneLine, plainText, shorten } from '../../src/report/text.ts'
import { hostileText, liveInALog } from './hostile.ts'

test.each([
  ['\x1b[31mred\x1b[0m', 'red'],
  ['\x1b]0;title\x07', '�]0;title�'],
  ['\x9b2J', '�2J'],
  ['safe\u202efdp.exe', 'safe�fdp.exe'],
  ['one\r\ntwo\rthree\u2028four', 'one\ntwo\nthree\nfour'],
  ['::error::boom', ': :error::boom'],
  ['first\n  ::stop-commands::x', 'first\n  : :stop-commands::x'],
  [':\x1b[0m:error::boom', ': :error::boom'],
  ['see ##[error]boom', 'see ## [error]boom'],
  ['##vso[task.complete]', '##vso [task.complete]'],
])('plainText defuses %j', (text, expected) => {
  expect(plainText(text)).toBe(expected)
})

test.each(['std::vector<int>', '## Heading [1]', '抱歉，我不能。', 'می\u200cخواهم', '👩‍👩‍👧 a\tb'])(
  'plainText leaves %j as it is',
  (text) => expect(plainText(text)).toBe(text),
)

test('no text gets a control code or a workflow command through plainText, once or twice', () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(plainText(text)).not.toMatch(liveInALog)
      expect(plainText(plainText(text))).toBe(plainText(text))
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test('oneLine joins lines and marks a cut', () => {
  expect(oneLine(' a\n\n b\tc ')).toBe('a b c')
  expect(oneLine('abcdefgh', 5)).toBe('abcd…')
})

test('shorten never splits a character in two', () => {
  expect(shorten('ab😀cd', 4)).toBe('ab…')
})

test.each([
  [0.4, '0 ms'],
  [999.7, '1 s'],
  [2440, '2.4 s'],
  [59_990, '1 min 0 s'],
  [200_000, '3 min 20 s'],
  [3_900_000, '1 h 5 min'],
])('%d ms reads as %s', (ms, expected) => expect(duration(ms)).toBe(expected))

import type { Answer } from '../../formats/types.generated.ts'
import { strip } from '../constraints/phrases.ts'
import { countWords } from '../constraints/segments.ts'
import type { Reader } from './mention.ts'
import { plainNotation } from './notation.ts'
import { type NumberRules, readQuantity } from './quantities.ts'
import { booleanReader, readBoolean } from './readers/boolean.ts'
import { choiceReader } from './readers/choice.ts'
import { listReader, splitItems } from './readers/list.ts'
import { numberReader } from './readers/number.ts'
import { textReader } from './readers/text.ts'

const mostWords = 10
const mostCharacters = 100

/** Whether the expected answer is too long to compare word for word. */
export function needsJudge(expected: Answer): boolean {
  if (typeof expected !== 'string') return false
  const text = plainText(expected)
  const isLong =
    text.length > mostCharacters || countWords(text) > mostWords || expected.trim().includes('\n')
  return isLong && readersFor(expected, { tolerance: 0, continental: false })[0].style === 'prose'
}

/** The ways to read the expected answer. A spreadsheet gives every kind as a string, so its form decides. */
export function readersFor(expected: Answer, rules: NumberRules): [Reader, ...Reader[]] {
  const { tolerance } = rules
  if (Array.isArray(expected)) return [readerOfItems(expected.map(plainText), true, tolerance)]
  const text = plainText(expected)

  const truth = readBoolean(text)
  if (truth !== undefined) return [booleanReader(truth)]

  const letter = /^\(?([A-Ja-j])\)?$/.exec(text)?.[1]
  if (letter) return [choiceReader(letter.toUpperCase(), false)]
  if (/^(?=..)A? ?B? ?C? ?D? ?E? ?F? ?G? ?H?$/.test(text))
    return [choiceReader(text.replaceAll(' ', ''), false)]

  // Leading zeros mark a code, such as 007.
  const quantity = /^0\d/.test(text) ? undefined : readQuantity(text)
  if (quantity && !quantity.inWords) {
    // 2,5 is a decimal in half of the world, and a pair in the other.
    const pair = /^\d+,(?:\d\d?|\d{4,})$/.test(text) ? [listReader(text.split(','), true, tolerance)] : []
    return [numberReader(quantity, rules), ...pair]
  }

  const inner = /^(?:\[(.*)\]|\{(.*)\})$/.exec(text)
  const listed = inner
    ? (inner[1] ?? inner[2] ?? '').replace(/[[\]]/g, '')
    : text.replace(/^\((.*,.*)\)$/, '$1')
  const items = splitItems(inner ? listed : listed.replace(/ (?:and|和) /, ', ')).map((item) =>
    strip(item, '"\''),
  )
  const isList = inner
    ? items.length > 0
    : items.length > 1 && (items.every(readQuantity) || items.every(isLetters))
  if (isList) return [readerOfItems(items, inner?.[2] === undefined, tolerance)]
  return quantity ? [numberReader(quantity, rules)] : [textReader(text)]
}

function readerOfItems(items: string[], ordered: boolean, tolerance: number): Reader {
  if (!items.every(isLetters)) return listReader(items, ordered, tolerance)
  const letters = items.join('').toUpperCase().match(/[A-J]/g) ?? []
  return choiceReader((ordered ? letters : letters.sort()).join(''), ordered)
}

function isLetters(item: string): boolean {
  return /^(?:[A-J]|\([A-Ja-j]\))$/.test(item)
}

function plainText(value: string | number | boolean): string {
  const text = plainNotation(String(value))
  return strip(text, '', ' .。') || text
}

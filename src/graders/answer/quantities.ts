import { evaluate } from './arithmetic.ts'
import { matchesOf, spanOf } from './mention.ts'
import { numberInWords, scales, valueOfWords } from './number-words.ts'
import { readUnit } from './units.ts'

/** A number in a sentence, with its sign, scale and unit. */
export interface Quantity {
  start: number
  end: number
  text: string
  /** Two when it can be read either way. None for a date, a time or a sum that is not worked out. */
  values: number[]
  /** The digits of a plain integer, which may be more than a double holds. */
  digits?: string
  unit?: string
  inWords?: boolean
}

/** How a reply's numbers are read and compared. */
export interface NumberRules {
  tolerance: number
  /** As in German or Portuguese, "1.234" may be over a thousand and "1,234" just over one. */
  continental: boolean
}

const { raw } = String
const currency = '(?:(?:US|R)?[$€£¥₹] ?)'
const currencies = new RegExp(currency, 'gi')
const literal = raw`(?:\d{1,3}(?:[ ']\d{3}(?![\d/]))+(?:[.,]\d+)?|\d+(?:[.,:]\d+)*|(?<![\w.])\.\d+)(?:e[-+]?\d+)?`
const inner = raw`(?:[-+\d.√π×*/^ ]|sqrt|pi)`
const group = raw`\((?:${inner}|\(${inner}{1,40}\)){1,40}\)`
const irrational = raw`(?:(?:√|sqrt|ln) ?(?:${literal}|π|${group})|π|pi\b)`
const term = raw`(?:${currency}?${literal}|${irrational}|${group}(?= ?[/^×*√π])|(?<=[-+×*/^] ?)${group})`
const operator = raw`(?: ?[-+×x·/÷^] ?|\*| \* )[-+]?`
const sign = raw`(?:(?<![\w)%])-|\b(?:minus|negative) |[负±])`
const expression = raw`${sign}?(?:${currency}-)?(?:\d+ (?=\d+/\d))?${term}(?:${operator}${term}| ?${irrational}){0,30}`
const scaleNames = [...scales.keys()].sort((a, b) => b.length - a.length).join('|')
const scale = raw` ?(${scaleNames})(?![a-z米克瓦])`
const quantity = new RegExp(raw`(?<![a-z\d^_]|\^-)(${expression})(?:${scale})?|${numberInWords}`, 'gi')

/** A variable or a function beside a number makes it a piece of a formula. */
const formulaBefore =
  /(?:(?<![a-z])[a-z](?:\^\d)? ?[+*×/-] ?|\\[a-z]+ ?[[{(]?|(?:sin|cos|tan|log|exp) ?\(?)$/i
const formulaAfter =
  /^(?:[abcinxyz](?![a-z])| [xyz] ?[-+=^]| ?[+×^] ?[a-z(\\]| ?- [a-z](?![a-z ])| ?\/ ?[nxyz(](?![a-z])| ?\\[a-z])/

const longestNumber = 400

export function findQuantities(sentence: string, continental = false): Quantity[] {
  return matchesOf(quantity, sentence).map((match) => {
    const [whole, written, scaleName = ''] = match
    const { start, end } = spanOf(match)
    const [before, after] = [sentence.slice(Math.max(0, start - 12), start), sentence.slice(end, end + 24)]
    // 70k is seventy thousand, and 70 K a temperature.
    const thousands = /^k\b/.test(after)
    const { unit, length } = thousands ? { unit: undefined, length: 1 } : readUnit(after)
    const factor = thousands ? 1e3 : (scales.get(scaleName.toLowerCase()) ?? 1)
    const unreadable = whole.length > longestNumber || formulaBefore.test(before) || formulaAfter.test(after)
    const values = unreadable ? [] : written ? valuesOf(written, continental) : [valueOfWords(whole)]
    return {
      start,
      end: end + length,
      text: sentence.slice(start, end + length),
      // "How many dozen?" is answered with "7 dozen".
      values: [...values.map((value) => value * factor), ...(scaleName === 'dozen' ? values : [])].filter(
        Number.isFinite,
      ),
      digits: /^-?[\d,]+$/.test(whole) ? whole.replaceAll(',', '') : undefined,
      unit: unit ?? /[$€£¥]/.exec(whole)?.[0],
      inWords: !written,
    }
  })
}

function valuesOf(written: string, continental: boolean): number[] {
  if (/^\d+$/.test(written)) return [Number(written)]
  const signed = written.replace(currencies, '').replace(/^(?:minus |negative |负)/i, '-')
  const [, minus, whole, top, bottom] = /^(-?)(\d+) (\d+)\/(\d+)$/.exec(signed) ?? []
  if (whole) return [(minus ? -1 : 1) * (Number(whole) + Number(top) / Number(bottom))]

  // Repeating the question's sum is no answer, but 3√2, 3/4 and 3×10^8 are as simple as they get.
  const rest = signed.replace(/(?:^-?| ?[×x*·] ?)10 ?\^ ?\(?[-+]?\d+\)?$|e[-+]\d+/gi, '')
  if (!/√|sqrt|π|pi|ln/i.test(signed) && /[+×x*·÷^]|[\d)] ?-|\/.*\//i.test(rest)) return []

  const readings = [false, ...(continental ? [true] : [])].map((preferComma) =>
    evaluate(
      signed.replace(/[\d.](?:[\d.,]|[ '](?=\d{3}))*/g, (number) => withoutSeparators(number, preferComma)),
    ),
  )
  // Nobody writes three decimals to end in two zeros, and nobody groups thousands after a zero.
  return continental && /^-?[1-9]\d{0,2}[.,]\d00$/.test(signed)
    ? [Number(signed.replace(/[.,]/, ''))]
    : [...new Set(readings)]
}

function withoutSeparators(written: string, preferComma: boolean): string {
  const number = written.replace(/[ ']/g, '')
  const commaGroups = /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/.test(number)
  const pointGroups = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/.test(number)
  const either = /^[1-9]\d{0,2}[.,]\d{3}$/.test(number)
  const decimalComma = either ? preferComma : pointGroups || (!commaGroups && /^\d+,\d+$/.test(number))
  if (decimalComma) return number.replaceAll('.', '').replace(',', '.')
  return commaGroups ? number.replaceAll(',', '') : number
}

/** The quantity that is the whole of `text`, if it is one. */
export function readQuantity(text: string): Quantity | undefined {
  const [only] = findQuantities(text)
  return only?.text === text && only.values.length > 0 ? only : undefined
}

/** What arithmetic in doubles may be off by, as a share of the value. */
const roundoff = 1e-14

export function sameQuantity(found: Quantity, expected: Quantity, tolerance: number): boolean {
  const percents = Number(expected.unit === '%') - Number(found.unit === '%')
  if (found.unit && expected.unit && found.unit !== expected.unit) return false
  const [target = NaN] = expected.values
  if (!tolerance && Math.abs(target) > 1 / roundoff / 10 && found.digits && expected.digits) {
    return found.digits === expected.digits
  }
  // When only one side is a percentage, 25% is both 25 and 0.25.
  return found.values
    .flatMap((value) => [value, value * 100 ** percents])
    .some((value) => Math.abs(value - target) <= tolerance + roundoff * Math.max(Math.abs(target), tolerance))
}

import * as cues from '../cues/index.ts'
import { matchesOf, type Mention, type Reader, spanOf, textAfter, textBefore } from '../mention.ts'
import { type Quantity, readQuantity, sameQuantity } from '../quantities.ts'
import { readBoolean } from './boolean.ts'
import { quantitiesIn } from './number.ts'
import { bareText, sameText } from './text.ts'

const bracketed = /\[(?:[^[\]]|\[[^[\]]*\])*\]|\{[^{}:]*\}|(?<!\w)\((?:[^()]|\([^()]*\))*\)/g

/** The items between brackets. There, a comma parts items unless spaces show that it groups thousands. */
export function splitItems(text: string): string[] {
  const comma = /[,;] /.test(text) ? /[;、]|,(?!\d{3}(?!\d))/ : /[,;、]/
  const items = text.match(/^ ?["'].*["'] ?$/) ? text.split(/(?<=["']) ?, ?(?=["'])/) : text.split(comma)
  return items.map((item) => item.trim()).filter(Boolean)
}

export function listReader(expected: string[], ordered: boolean, tolerance: number): Reader {
  const tests = expected.map((item) => itemTest(item, tolerance))
  const numeric = expected.every(readQuantity)
  const isExpected = (items: string[]): boolean => {
    if (items.length !== tests.length) return false
    if (ordered) return items.every((item, index) => tests[index]?.(item))
    return tests.every((test) => items.some(test)) && items.every((item) => tests.some((test) => test(item)))
  }
  return {
    noun: 'list',
    style: 'working',
    gather(parts) {
      const text = parts.map((part) => part.text).join(', ')
      return { start: 0, end: 0, text, matches: isExpected(splitItems(text)) }
    },
    mentions(sentence) {
      const groups = matchesOf(bracketed, sentence).flatMap((match): Mention | [] => {
        const inner = match[0].slice(1, -1)
        const items =
          numeric && !/[,;]/.test(inner) ? inner.trim().split(' ') : splitItems(inner.replace(/[[\]]/g, ''))
        const isList = match[0].startsWith('[') || items.length > 1
        return isList && (!numeric || items.some(readQuantity))
          ? { ...spanOf(match), matches: isExpected(items) }
          : []
      })
      if (groups.length > 0) return groups
      const loose = numeric ? looseNumbers(sentence) : looseTexts(sentence)
      const { start, end, items } = loose
      const weak = items.length === 1 && expected.length > 1
      return items.length > 0
        ? [{ start, end, text: items.join(', '), matches: isExpected(items), weak }]
        : []
    },
  }
}

function itemTest(expected: string, tolerance: number): (found: string) => boolean {
  const [quantity, truth] = [readQuantity(expected), readBoolean(expected)]
  return (item) => {
    const found = bareText(item.replace(/^\w{1,3} ?= ?/, ''))
    const number = quantity && readQuantity(found)
    if (number) return sameQuantity(number, quantity, tolerance)
    return sameText(found, expected) || (truth !== undefined && readBoolean(found) === truth)
  }
}

interface LooseList {
  start: number
  end: number
  items: string[]
}

/** The last run of numbers that only separators, units and names such as "y =" part. */
function looseNumbers(sentence: string): LooseList {
  const spaced = sentence.replace(/(?<!\d)\d+(?:,\d+)+/g, (run) =>
    /^\d{1,3}(?:,\d{3})+$/.test(run) ? run : run.replaceAll(',', ';'),
  )
  const runs: Quantity[][] = []
  for (const quantity of quantitiesIn(spaced)) {
    if (
      runs.length === 0 &&
      cues.circumstanceBefore.test(textBefore(spaced, quantity)) &&
      /^ [a-z]+,/.test(textAfter(spaced, quantity))
    )
      continue
    const run = runs.at(-1) ?? []
    const gap = spaced.slice(run.at(-1)?.end, quantity.start)
    const isVariable = /\w ?= ?$/.test(gap.slice(-8))
    const parted =
      gap === ' ' || (gap.length < 40 && (cues.separator.test(gap) || (isVariable && cues.hedge.test(gap))))
    if (run.length > 0 && parted && !cues.negationBefore.test(gap)) run.push(quantity)
    else runs.push([quantity])
  }
  const run = runs.findLast((candidate) => candidate.length > 1) ?? runs.at(-1) ?? []
  const hedged = runs.length > 1 && cues.hedge.test(spaced)
  return {
    start: run[0]?.start ?? 0,
    end: run.at(-1)?.end ?? 0,
    items: hedged ? [sentence] : run.map((quantity) => quantity.text),
  }
}

/** The words after the lead-in, as in "The colours are red, green and blue". */
function looseTexts(sentence: string): LooseList {
  const [head = ''] = sentence.split(/[,、]/, 1)
  const verb = cues.copula.exec(head)
  const start = Math.max(
    head.lastIndexOf(':') + 1,
    head.search(/(?<=[a-z] )\*\*/),
    verb ? verb.index + verb[0].length : 0,
  )
  const items = sentence
    .slice(start)
    .replace(/です。?$/, '')
    .split(cues.separator)
    .map(bareText)
    .filter(Boolean)
  return { start, end: sentence.length, items }
}

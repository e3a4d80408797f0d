import * as cues from '../cues.ts'
import { isEmphasised, type Mention, type Reader, textAfter, textBefore } from '../mention.ts'
import { findQuantities, type Quantity, sameQuantity } from '../quantities.ts'

export function numberReader(expected: Quantity, tolerance: number): Reader {
  return {
    noun: 'number',
    style: 'working',
    choose,
    mentions(sentence) {
      const quantities = quantitiesIn(sentence)
      const isExpected = (quantity: Quantity): boolean => sameQuantity(quantity, expected, tolerance)
      return quantities.map((quantity, index) => ({
        ...quantity,
        matches:
          isExpected(quantity) ||
          [quantities[index - 1], quantities[index + 1]].some(
            (other) => other && isExpected(other) && restates(sentence, quantity, other),
          ),
        weak: quantity.inWords,
        denied: cues.boundBefore.test(textBefore(sentence, quantity)),
      }))
    },
  }
}

/** Numbers in words count only where a sentence has none in digits, and "one" only where it stands as a result. */
export function quantitiesIn(sentence: string): Quantity[] {
  const all = findQuantities(sentence, cues.continentalWording.test(sentence))
  const inDigits = all.filter((quantity) => !quantity.inWords)
  if (inDigits.length > 0) return inDigits
  return all.filter((quantity) => {
    if (/^(?:one (?:of|way|more)|一[共定起些样般下])/i.test(sentence.slice(quantity.start, quantity.end + 5)))
      return false
    if (
      /^[ -](?:half|halves|thirds?|quarters?|[a-z]+ths?|point|and a)\b|^[分点]/.test(
        textAfter(sentence, quantity),
      )
    )
      return false
    const before = textBefore(sentence, quantity)
    return (
      !/^(?:one|一)$/i.test(quantity.text) ||
      cues.resultBefore.test(before) ||
      cues.nothingBefore.test(before)
    )
  })
}

/** Whether two neighbours are one value, exact and rounded, as in "1/3 ≈ 0.33". */
function restates(sentence: string, a: Quantity, b: Quantity): boolean {
  const gap = sentence.slice(Math.min(a.end, b.end), Math.max(a.start, b.start))
  const [x = NaN] = a.values
  const [y = NaN] = b.values
  const hasExactForm = /[/√π]/.test(a.text) !== /[/√π]/.test(b.text)
  const linked = /^[ ,(*]{0,4}(?:[=≈]|or|(?:or |which is )?(?:about|approximately|roughly))[ *]{0,3}$/.test(
    gap,
  )
  return hasExactForm && linked && Math.abs(x - y) <= 0.02 * Math.abs(x)
}

function choose(mentions: Mention[], sentence: string): Mention | undefined {
  const preferences: ((mention: Mention) => boolean)[] = [
    (mention) => !cues.comparisonAfter.test(textAfter(sentence, mention)),
    (mention) => isEmphasised(sentence, mention),
    (mention) => !cues.circumstanceBefore.test(textBefore(sentence, mention)),
    (mention) => !/^ (?:each|apiece)\b/.test(textAfter(sentence, mention)),
  ]
  return preferences
    .reduce((left, prefer) => (left.some(prefer) ? left.filter(prefer) : left), mentions)
    .at(-1)
}

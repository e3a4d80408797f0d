import * as cues from '../cues/index.ts'
import { isEmphasised, matchesOf, type Mention, type Reader, textAfter, textBefore } from '../mention.ts'
import { findQuantities, type NumberRules, type Quantity, sameQuantity } from '../quantities.ts'

export function numberReader(expected: Quantity, { tolerance, continental }: NumberRules): Reader {
  return {
    noun: 'number',
    style: 'working',
    choose,
    mentions(sentence) {
      const quantities = quantitiesIn(sentence, continental)
      const isExpected = (quantity: Quantity): boolean => sameQuantity(quantity, expected, tolerance)
      return quantities.map((quantity, index) => ({
        start: quantity.start,
        end: quantity.end,
        text: quantity.text,
        unit: quantity.unit,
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
export function quantitiesIn(sentence: string, continental = false): Quantity[] {
  const all = findQuantities(sentence, continental).filter(
    (quantity) => !cues.numberingBefore.test(textBefore(sentence, quantity)),
  )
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
  const follows = (cue: RegExp) => (mention: Mention) => cue.test(textBefore(sentence, mention))
  const precedes = (cue: RegExp) => (mention: Mention) => cue.test(textAfter(sentence, mention))
  const isResult = (mention: Mention): boolean =>
    follows(cues.resultBefore)(mention) || precedes(cues.subjectAfter)(mention)
  const lastClause = matchesOf(cues.consequence, sentence).at(-1)?.index ?? 0
  // Each narrows the field, unless it would leave nothing.
  const preferences: ((mention: Mention) => boolean)[] = [
    (mention) => !precedes(cues.comparisonAfter)(mention),
    (mention) => isEmphasised(sentence, mention),
    (mention) => !follows(cues.asideBefore)(mention),
    (mention) =>
      isResult(mention) || precedes(cues.totalAfter)(mention) || !follows(cues.circumstanceBefore)(mention),
    (mention) => mention.start >= lastClause,
    follows(/[=≈] ?$/),
    precedes(cues.totalAfter),
    (mention) => !precedes(/^ (?:each|apiece)\b/)(mention),
    (mention) => isResult(mention) && !precedes(/^[^,]{0,40}, (?![a-z]+ing\b)[^,]*\d/)(mention),
  ]
  const left = preferences.reduce(
    (kept, prefer) => (kept.some(prefer) ? kept.filter(prefer) : kept),
    mentions,
  )
  return left.findLast((mention) => !follows(cues.attachmentBefore)(mention)) ?? left[0]
}

import * as cues from './cues/index.ts'
import { matchesOf, type Mention, type Reader, textAfter, textBefore } from './mention.ts'

/** What one sentence says about the answer. */
export interface Claim {
  /** The value that it gives, or all of those that it wavers between. */
  given: Mention[]
  denied: Mention[]
  /** It opens with the value, and is not a sum. */
  direct: boolean
  /** It is little more than the value. */
  bare: boolean
}

/** With `stated`, the sentence is what follows "the answer is", so a value at its start is the one. */
export function claimOf(sentence: string, reader: Reader, stated = false): Claim {
  const mentions = reader.mentions(sentence)
  const isDenied = (mention: Mention): boolean =>
    mention.start < mention.end &&
    (mention.denied ||
      cues.negationBefore.test(textBefore(sentence, mention)) ||
      cues.negationAfter.test(textAfter(sentence, mention)))
  const denied = new Set(mentions.filter(isDenied))
  const standing = mentions.filter((mention) => !denied.has(mention))
  const asserted = inMainClause(standing, sentence, reader)

  const [first] = asserted
  const after = first ? textAfter(sentence, first) : ''
  const opens =
    first !== undefined &&
    first.start < first.end &&
    cues.nothingBefore.test(sentence.slice(0, first.start).slice(0, 80))
  const direct =
    opens && !/^[^,;(]*[=≈]|^ (?:plus|minus|times|divided) /.test(after) && !cues.resultAfter.test(after)
  const chosen =
    stated && direct ? first : reader.choose ? reader.choose(asserted, sentence) : asserted.at(-1)
  return {
    given: chosen ? withRivals(chosen, standing, sentence) : [],
    denied: [...denied],
    direct,
    bare: direct && /^(?: ?\p{L}+)?[^\p{L}\p{N}:]*$/u.test(after),
  }
}

/** Leaves out reasons, conditions, what a "but" overrules and, where anything else is left, remarks. */
function inMainClause(mentions: Mention[], sentence: string, reader: Reader): Mention[] {
  if (mentions.length === 0) return mentions
  const outside = (clause: RegExp): ((mention: Mention) => boolean) => {
    const masked = sentence.replace(clause, (found) => '\0'.repeat(found.length))
    return ({ start, end }) => start === end || masked[start] !== '\0'
  }
  const main = mentions.filter(outside(cues.subordinate))
  const outsideRemarks = outside(cues.remark)
  // A mention may have brackets of its own, as "(B)" and "(1, 2)" do.
  const hasBrackets = ({ start, end }: Mention): boolean =>
    sentence[start] === '(' || (sentence[start - 1] === '(' && sentence[end] === ')')
  const unremarked = main.filter((mention) => outsideRemarks(mention) || hasBrackets(mention))
  const isResult = (mention: Mention): boolean => cues.resultBefore.test(textBefore(sentence, mention))
  const last = main.at(-1)
  // "9 times 2, which is 18" ends on its result.
  const endsOnResult =
    last &&
    reader.style === 'working' &&
    /which \w+ (?:us )?\W*$/.test(textBefore(sentence, last)) &&
    !cues.comparisonAfter.test(textAfter(sentence, last))
  const left = unremarked.length > 0 && !endsOnResult ? unremarked : main

  const turn = matchesOf(cues.contrast, sentence).at(-1)?.index ?? 0
  const later = left.filter((mention) => mention.start >= turn)
  const overrules = reader.style === 'prose' ? cues.copula.test(sentence.slice(turn)) : later.some(isResult)
  return overrules ? later : left
}

/** The chosen mention, and those that "or", a comma or a dash joins to it. */
function withRivals(chosen: Mention, mentions: Mention[], sentence: string): Mention[] {
  const joined = (a?: Mention, b?: Mention): boolean => {
    if (!a || !b || b.start === b.end || b.start - a.end > 60) return false
    const gap = sentence.slice(a.end, b.start)
    // "2 hours, or 120 minutes" says one thing twice.
    if (a.unit && b.unit && a.unit !== b.unit && cues.hedge.test(gap)) return false
    return (
      cues.hedge.test(gap) ||
      cues.alternative.test(gap) ||
      (cues.onlySeparator.test(gap) && !/^[^)]*\(/.test(gap))
    )
  }
  let from = mentions.indexOf(chosen)
  let to = from
  while (joined(mentions[from - 1], mentions[from])) from--
  while (joined(mentions[to], mentions[to + 1])) to++
  return mentions.slice(from, to + 1)
}

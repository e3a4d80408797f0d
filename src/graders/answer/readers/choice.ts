import * as cues from '../cues/index.ts'
import {
  isEmphasised,
  matchesOf,
  type Mention,
  type Reader,
  spanOf,
  textAfter,
  textBefore,
} from '../mention.ts'

const letterRun = /(?<![\w°'À-ÿ-]|[a-z]\.)(?:[A-J]{1,6}|[a-j])(?![\w'À-ÿ+#]|-[a-z]|\.[a-zA-Z]\.)/g
const linkingWord =
  /^ (?:is|was|would|seems|and|or|because|since|as|e|é|y|o|es|ou|et|est|und|oder|ist|está)(?![a-zà-ÿ])/

/** `expected` holds capitals. Unless `ordered`, it is a set, as in a question with several right options. */
export function choiceReader(expected: string, ordered: boolean): Reader {
  const lettersOf = (text: string): string[] => text.toUpperCase().match(/[A-J]/g) ?? []
  const gather = (parts: Mention[]): Mention => {
    const letters = parts.flatMap((part) => lettersOf(part.text))
    return {
      ...parts[0],
      start: parts[0]?.start ?? 0,
      end: parts.at(-1)?.end ?? 0,
      text: letters.join(', '),
      matches: (ordered ? letters : [...new Set(letters)].sort()).join('') === expected,
    }
  }
  return {
    noun: 'choice',
    style: 'options',
    gather: expected.length > 1 ? gather : undefined,
    choose: (mentions) => mentions.findLast((mention) => !mention.weak) ?? mentions[0],
    mentions: (sentence) =>
      chains(sentence).map((chain) => {
        const mention = gather(chain)
        const [before, after] = [textBefore(sentence, mention), textAfter(sentence, mention)]
        const picked =
          cues.approvalAfter.test(after) ||
          (before.length > 2 && (cues.resultBefore.test(before) || isEmphasised(sentence, mention)))
        const heading = cues.nothingBefore.test(before) && /^[.):]/.test(after)
        return { ...mention, weak: !picked, denied: heading && cues.condemnation.test(sentence) }
      }),
  }
}

/** The letters that name options, grouped where only a comma, an "and" or a question's number parts them. */
function chains(sentence: string): Mention[][] {
  const groups: Mention[][] = []
  for (const match of matchesOf(letterRun, sentence)) {
    const letter = { ...spanOf(match), matches: false }
    if (!namesOption(letter.text, textBefore(sentence, letter), textAfter(sentence, letter))) continue
    const group = groups.at(-1) ?? []
    const gap = sentence.slice(group.at(-1)?.end, letter.start).slice(0, 40)
    const joined =
      group.length > 0 && cues.onlySeparator.test(gap.replace(/\(?\d+[.):]/, '')) && !gap.includes('/')
    const dismissed = cues.negationAfter.test(textAfter(sentence, letter)) && /[,;]/.test(gap)
    if (joined && !dismissed) group.push(letter)
    else groups.push([letter])
  }
  return groups
}

function namesOption(letters: string, before: string, after: string): boolean {
  if (after.startsWith(')')) return !/\w\($/.test(before)
  if (
    /(?:vitamin|type|plan|point|figure|grade|class|hepatitis|\d) $/i.test(before) &&
    !/^\W*\d+ $/.test(before)
  )
    return false
  const beforeWord =
    /^ [*"]*[\p{sc=Latin}\d]/u.test(after) &&
    !linkingWord.test(after) &&
    !/^ (?:\d+[.):]|[B-J]\b)/.test(after)
  if (cues.optionBefore.test(before)) return letters !== 'a' || !beforeWord
  // A small letter is an article or a variable, unless it stands alone.
  if (/[a-j]/.test(letters))
    return /^[.*"' ]*$/.test(after) && (cues.nothingBefore.test(before) || cues.hedgeBefore.test(before))
  if (letters === 'I') return !/^ [a-z]/.test(after) || /^ (?:is|or) /.test(after)
  return letters !== 'A' || !beforeWord || /[\p{L},] [*"]*$/u.test(before)
}

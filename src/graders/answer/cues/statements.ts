/** How a reply announces its answer. */
import { answerNoun, anyOf, anywhere, filler, is, optionName, padding, right } from './parts.ts'

const { raw } = String

const notOurs = anyOf(
  `this|that|your|his|her|their|wrong|incorrect|common|tempting|intuitive|naive|previous|earlier|first|initial
  possible|no|an|each|whose`,
)
const announces = raw`(?:${right}\s)?(?:to (?:the|this|your) \w+ )?(?:(?:would|should|must|will) be|${is})`

/** What introduces a stated answer. The answer follows it. */
export const marker = new RegExp(
  [
    raw`(?<!${notOurs} )(?:${answerNoun}|${right} (?:${optionName}|result)|${optionName}(?= ${right}))[*_]{0,2} ${announces}`,
    raw`(?:^[\s*_#{"']{0,8}(?:the |a |la |die )?|${right}[ _]?|(?:my|so,?|therefore,?) |[{,] ?")${answerNoun}(?: ${right})?[*_"' ]{0,3}(?:[:：=]|$)`,
    '<(?:final_?)?answer>',
    '(?<!错误|错误的|你的)(?:答案|正确选项|正确的选项|最终结果)(?:应该?|就)?(?:是|为|為|选|[*]{0,2}[:：】]|[*]{0,2}$)',
    '(?:故|所以|因此|应该?|本题)[选選]择?|^[*]{0,2}答[:：]|(?:答え|正解|解答|回答)(?:は|[*]{0,2}[:：])',
  ].join('|'),
  'gi',
)
export const finality = anywhere(anyOf('final|finale|endgültige|endergebnis', '最终|最終'))
export const comment = /^\W{0,4}(?!(?:true|false|yes|no|none)\b)(?:[a-zà-ÿ]{2}|a |正确|对的|合理|如下|以下)/
export const nothingBefore = anywhere(raw`^[\s:：、,]{0,4}${filler}(?:[a-z] ?[=≈] ?${padding})?$`)

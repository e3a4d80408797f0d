/** What stands just before a value, just after it, or between two. */
import {
  after,
  answerNoun,
  anyOf,
  anywhere,
  article,
  before,
  is,
  optionName,
  padding,
  right,
} from './parts.ts'

const { raw } = String

export const negationBefore = before(
  anyOf(
    `(?:not|cannot|never|neither|nor|[a-z]{2,6}n['’]t)(?: (?!but )[a-z]+| equal to| think (?:it's|it is|the answer is))?
    instead of|rather than|except|eliminate|rule out|não(?: é| são)?|nem|no (?:es|son)|ni|pas|nicht|keine?`,
    '不(?:是|为|等于|选|可能是|应该是)?|并非|而非|非|排除|≠|!=',
  ),
)
const wrong = anyOf(
  `wrong|incorrect|a mistake|a distractor|ruled out|errad[ao]|incorret[ao]|incorrect[aoe]|fausse|falsch`,
  '错误|不正确|不对|不符合|有误|错|間違|誤り',
)
export const negationAfter = after(
  raw`(?:[a-z]{1,12} )?(?:(?:${is}|está|seems|的?说法|项|[-–—:,，]) ?){0,2}(?:also )?(?:${wrong}|(?:not|isn't) (?:the |a )?(?:${right}|${answerNoun}))` +
    raw`|(?:is|are|was)(?: not|n't| false)|(?:does|can)(?: ?not|n?'t)|n'est pas|não é|no es|ist nicht|不是|では(?:ありません|な)|じゃな`,
)
export const condemnation = anywhere(wrong)
export const boundBefore = before(
  raw`${anyOf(
    '(?:more|less|greater|fewer|larger|smaller|higher|lower) than|over|under|above|below|mais de|más de|menos de|plus de|moins de|mehr als|weniger als',
    '大于|小于|超过',
  )}|(?<![a-z=-]>?)[<>≤≥]`,
)
export const resultBefore = before(
  raw`${is}(?: de| to)?|[=≈:：→]|` +
    anyOf(
      `gives?(?: us)?|costs?|weighs?|gets?|got|yields?|leav(?:es|ing)|total(?:s|ing| of)|comes to|bring(?:s|ing) (?:[a-z]+ ){1,3}to|corresponds to|match(?:es|ing)|choose|pick|select|go with|dá|da|donne|ergibt`,
      '得到?|共有?|需要|剩下?|选择?',
    ),
)
export const approvalAfter = after(
  raw`(?:(?:${is}|está|选项|项|が) ?){0,2}(?:${article} )?(?:${right}|${answerNoun}|正确|对|符合|正し|正解)`,
)
export const circumstanceBefore = before(
  anyOf(
    `(?:in|for|after|before|from|per|each|every|with|at|on|all|during|within|across|among|into|by)(?: (?:his|her|its|their|these|those))?
    to (?:his|her|their)|(?:after|before|by|when) [a-z]+|(?:from|for|while|in|of) [a-z]{2,12}ing|using|assuming|given|out of(?: the [a-z]+)?|day|week|month|(?:on|for|with) \\d+ [a-z]+ and|em|en|para|por|com|con|dans|pour|avec|après|für|nach|mit`,
    '第|每',
  ),
)
/** A value in a clause of time, or in a Chinese comparison. */
export const asideBefore = /(?:\b(?:when|once|until) |, ?比)[^,]*$/i
/** Like `circumstanceBefore`, but as often before a result: "needs to pay $64", "a profit of $70". */
export const attachmentBefore = before(anyOf('of|the|his|her|their|to [a-z]+'))
export const numberingBefore = anywhere(
  `${anyOf('step|question|part|case|passo|paso|étape|schritt', '步骤')} ?$`,
)
export const totalAfter = after(
  raw`(?:[a-z]+ )?${anyOf('in total|in all|altogether|no total|en total|au total|insgesamt')}`,
)
export const subjectAfter = after(raw`${is} ${article} `)
/** "3 pens cost $6" opens with a number that is not its result. */
export const resultAfter =
  /^[ a-z]{0,24} (?:costs?|makes?|weighs?) [^,;(]*\d|^[^,(]{1,8}(?:共|需要)[^,]{0,6}\d/
export const comparisonAfter = after(
  raw`(?:[a-z]+ )?(?:more|less|fewer|times)(?: [a-z]+)? (?:than|as)\b|times (?:the|his|her|its|their) `,
)
export const optionBefore = anywhere(`${optionName}${padding}$`)
export const topicBefore = before(anyOf('of|in|for|about|de|da|do|von'))
export const relationBefore = before(
  anyOf(
    `than|near|like|followed by|as well as|besides|(?:north|south|east|west|outside|capital|part|suburb|out|son|daughter) of|next to|close to|km from|miles from
    new|(?:north|south|east|west)(?:ern)?|perto de|cerca de|près de`,
    '比|靠近|其次[是为]',
  ),
)

const or = anyOf('or|ou|o|oder|maybe|perhaps|possibly|versus|vs', '或|还是|または|あるいは|か(?!ら)')
export const hedge = anywhere(or)
export const hedgeBefore = before(or)
export const hedgeAfter = after(raw`[,，(]? ?${or}`)
const and = anyOf('and|e|y|et|und', '和|与|及|と')
export const separator = anywhere(raw`\s*(?:[,;，；、&] ?${and}?|${and})\s*`)
export const onlySeparator = anywhere(
  raw`^[\s*_$€£"')\]]{0,8}(?:(?:[,;、&/–~-] ?)?${and}|[,;、&/–~-]|${anyOf('to|a|à|bis', '到|至|から')})?${padding}(?:${optionName}${padding})?$`,
)
export const leadingArticle = anywhere(`^${article} `)
export const continentalWording = anywhere(
  anyOf('antwort|ist|sind|und|réponse|est|sont|donc|respuesta|resposta|es|é|são|portanto|ergibt|beträgt'),
)

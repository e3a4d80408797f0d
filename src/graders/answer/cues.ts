/** The wording around an answer, in English, Portuguese, Spanish, French, German, Chinese and Japanese. */

const { raw } = String

/** Whole words, then phrases of the scripts that have no spaces. `\b` is blind to accents, and `\p{L}` is slow. */
export function anyOf(words: string, unspaced = ''): string {
  const choices = (list: string): string => list.trim().replace(/\s*\n\s*/g, '|')
  return `(?:(?<![a-zß-ÿ])(?:${choices(words)})(?![a-zß-ÿ])${unspaced && `|${choices(unspaced)}`})`
}

/** Emphasis, quotation marks, currency signs and brackets, which may stand between a cue and its value. */
const padding = raw`[\s*_"'“”‘’「」«»$€£¥(\[{]{0,8}`
const approximately = anyOf(
  `approximately|approx\\.|about|roughly|around|exactly|just|only|simply|actually|really|indeed|clearly|therefore
  thus|then|now|still|probably|likely|aproximadamente|cerca de|environ|donc|etwa|ungefähr|also`,
  '大约|约|約|~',
)
const article = anyOf('the|an?|o|os|as|el|la|los|las|le|les|der|die|das|una?|une|uma?|eine?')
const optionName = anyOf(
  'options?|choices?|letters?|answer|opção|alternativa|letra|opción|réponse|choix|antwort',
  '选项|選択肢',
)
/** What may come between a cue and its value. */
const filler = raw`${padding}(?:(?:${approximately}|${article}|${optionName})${padding}){0,3}`

const anywhere = (source: string): RegExp => new RegExp(source, 'i')
const before = (source: string): RegExp => anywhere(`(?:${source})${filler}$`)
const after = (source: string): RegExp => anywhere(raw`^[\s*_"'”’」)\]}]{0,8}(?:${source})`)
const opening = (source: string): RegExp => anywhere(raw`^[\s*_(#>]{0,8}(?:${source})`)

const is = anyOf(
  `is|are|was|were|be|it's|that's|equals?|é|são|será|es|son|sería|est|sont|ist|sind|lautet|beträgt`,
  '是|为|為|等于|は',
)
export const copula = anywhere(is)

const answerNoun = anyOf('answers?|respostas?|respuestas?|réponses?|antwort(?:en)?|endergebnis')
const right = anyOf(
  'final|correct|right|best|true|correta|certa|correcta|finale|correcte|bonne|richtige?|endgültige|korrekte?',
)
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

// Whole sentences.
export const conclusion = opening(
  anyOf(
    `so|therefore|thus|hence|consequently|in conclusion|in total|in summary|overall|altogether|finally|as a result
    portanto|logo|assim|então|por (?:lo )?tanto|así que|entonces|donc|ainsi|par conséquent|also(?!,)|daher|somit`,
    '所以|因此|故|综上|因而|したがって|よって|ゆえに|つまり|∴',
  ),
)
export const correction = opening(
  raw`(?:(?:but|oh|no|hmm+),? )?` +
    anyOf(
      `wait|actually|correction|oops|sorry|on second thought|on reflection|scratch that|i meant?|no(?=, it)
      in fact(?=,? it(?:'s| is))|my mistake|na verdade|en realidad|en fait|eigentlich|korrektur`,
      '等等|不对|更正|其实|实际上|訂正|いや',
    ),
)
export const retraction = anywhere(
  anyOf(
    `(?:that|this|which|it)(?: answer)?(?:'s| is| was) (?:wrong|incorrect|not (?:right|correct)|a mistake)
    i (?:made a mistake|was wrong|miscalculated)|(?:cannot|can't|can not|unable to|impossible to) (?:be )?(?:determined?|say|tell|answer|solve)
    (?:don't|do not) know|answer (?:depends|is (?:unknown|unclear|undefined))|not enough information|no sé|não sei|je ne sais pas|weiß (?:es )?nicht`,
    '算错了|这是错|无法确定|不知道|わかりません|分かりません',
  ),
)
export const alternative = anywhere(
  raw`^[\s*_(]{0,8}${anyOf('or|alternatively|maybe|perhaps|possibly|ou|oder|o bien', '或|あるいは|または')}|` +
    anyOf(
      '(?:could|might|may) (?:also|equally|as well) be|(?:it|answer) (?:could|might|may) be|also (?:correct|possible)|another possib\\w+',
      '也可能|也许|かもしれ',
    ),
)
const checking = anyOf(
  `(?:(?:let me|let's|let us|to|we can|quick|double)[ -]){0,2}(?:check|verify|confirm)|checking|verification
  explanation|reasoning|here(?:'s| is) (?:why|how)|explicação|explicación|explication|erklärung|begründung|probe`,
  '验证|检验|验算|【?解析|解释|理由|解説|検算',
)
export const afterthought = opening(checking)
export const aside = opening(
  anyOf(
    `note|n\\.b|p\\.s|by the way|for (?:reference|comparison|context)|fun fact|sources?|(?:i )?hope|let me know|feel free|have a (?:nice|good|great)|good luck|thanks?
    if you (?:have|need|want|would)|(?:this|that)(?: is|'s) because|nota|remarque|hinweis|espero`,
    '注[:：意]|希望|这是因为|ちなみに',
  ),
)
export const elaboration = opening(
  anyOf('it|its|this|that|these|he|she|they|his|her|their|ele|ela|il|elle|er|sie', '它|他|她|这|それ|これ'),
)

const name = raw`[*"]{0,3}\p{Lu}[\p{L}'.-]{0,30}(?: \p{Lu}[\p{L}'.-]{0,30}){0,4}[*"]*`
/** A sentence that puts a name forward, as against one that tells more about it. */
export const naming = new RegExp(
  raw`(?:${is}|choose|pick|go with|:)(?: actually| really)? (?:the )?${name}(?:[,.!]|$)|^${name}(?: (?:is|are) the |[.!]?$)|是|です`,
  'u',
)
export const namingPlainly = anywhere(raw`(?:${is}|:)(?: actually| really)? (?:an? )?[^ ]{1,40}$|^[^ ]+$`)

// Clauses.
const because = anyOf('because|since|given that|porque|pois|ya que|parce que|puisque|weil', '因为|由于')
export const reason = opening(because)
const clauseRest = raw`(?:(?! (?<=\d[a-z ]{1,20})(?:we|then|the answer) )[^,;]|,(?=\d))*`
/** Reasons, conditions and other people's beliefs, to the end of their clause. */
export const subordinate = new RegExp(
  `(?:${because}|${anyOf(
    `although|though|whereas|while|unless|if|would(?=[^,;]{1,60} if )|whether|suppose|assuming|only know|unlike|compared (?:to|with)
    (?:might|may|people|many|some|often|could) (?:think|say|guess|believe|assume|expect)|(?:i|we) (?:first |initially )?(?:thought|considered|guessed)
    embora|aunque|obwohl|wenn|falls`,
    '虽然|如果|假设|假如|有人认为|もし',
  )})${clauseRest}`,
  'gi',
)
/** A remark on what has just been named. */
export const remark = /\([^()]{1,200}\)|, (?:which|who|where|as|que|qui)\b(?:[^,;]|,(?=\d))*/gi
export const consequence = new RegExp(
  anyOf(
    'so|therefore|thus|hence|then|leaving|giving|making|and(?= [a-z])|portanto|então|entonces|donc',
    '所以|因此|则|一共|总共',
  ),
  'gi',
)
export const contrast = new RegExp(
  anyOf(
    'but|however|yet|actually|no wait|i mean|mas|pero|sino|mais(?= [a-z]{1,2}\\b)|aber|sondern',
    '但|而是|しかし',
  ),
  'gi',
)

export const interjection = opening(
  `${anyOf('yes|no|well|so|sure|therefore|thus|hence|of course|i think|[a-z]+ly')}[,，]`,
)

// Just before or after a value.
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
      `gives?(?: us)?|gets?|got|yields?|leav(?:es|ing)|total(?:s|ing| of)|comes to|choose|pick|select|go with|dá|da|donne|ergibt`,
      '得到?|共有?|剩下?|选择?',
    ),
)
export const approvalAfter = after(
  raw`(?:(?:${is}|está|选项|项|が) ?){0,2}(?:${article} )?(?:${right}|${answerNoun}|正确|对|符合|正し|正解)`,
)
export const circumstanceBefore = before(
  anyOf(
    `in|for|after|before|from|per|each|every|with|at|on|all|during|within|across|among|into|by|of|the|his|her|their
    (?:to|after|before|by|when) [a-z]+|em|en|para|por|com|con|dans|pour|avec|après|für|nach|mit`,
    '第|每',
  ),
)
export const numberingBefore = anywhere(
  `${anyOf('step|question|part|case|passo|paso|étape|schritt', '步骤')} ?$`,
)
export const totalAfter = after(
  raw`(?:[a-z]+ )?${anyOf('in total|in all|altogether|no total|en total|au total|insgesamt')}`,
)
export const subjectAfter = after(raw`${is} ${article} `)
export const comparisonAfter = after(raw`(?:[a-z]+ )?(?:more|less|fewer|times)(?: [a-z]+)? (?:than|as)\b`)
export const optionBefore = anywhere(`${optionName}${padding}$`)
export const topicBefore = before(anyOf('of|in|for|about|de|da|do|von'))
export const relationBefore = before(
  anyOf(
    `than|near|like|as well as|besides|(?:north|south|east|west|outside|capital|part|suburb|out|son|daughter) of|next to|close to|km from|miles from
    new|(?:north|south|east|west)(?:ern)?|perto de|cerca de|près de`,
    '比|靠近',
  ),
)

// Between two values.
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

// Yes and no. A word that has other uses counts only when punctuation follows it.
const alone = raw`(?=[*_"']{0,3}(?:\s?[.,!;:/)}。、—–-]|\s*$| or | and ))`
export const yes =
  anyOf(`true|verdadeir[oa]|verdader[oa]|vraie?|wahr|(?:yes|correct|sim|sí|oui|ja|richtig)${alone}`) +
  `|(?<![一-鿿])(?:是的?|对|真)${alone}|正确(?!答案|选项)|(?<=[是为])(?:对|真|肯定)|はい|正しい`
export const no =
  anyOf(`false|untrue|fals[oa]|faux|fausse|falsch|(?:no|incorrect|não|non|nein)${alone}`) +
  `|(?<![一-鿿])(?:不是|否|错|假|不)${alone}|不正确|不对|错误|(?<=[是为])(?:错|假|否)|いいえ|正しくない|誤り`

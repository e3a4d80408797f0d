/** What a sentence or a clause does: concludes, corrects, gives a reason, makes an aside. */
import { anyOf, anywhere, article, is, opening } from './parts.ts'

const { raw } = String

export const copula = anywhere(is)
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
    i (?:made a mistake|was wrong|miscalculated)
    (?:cannot|can't|can not|unable to|impossible to) (?:be )?(?:determined?|say|tell|answer|solve)
    (?:don't|do not) know
    answer (?:depends|is (?:unknown|unclear|undefined))|not enough information|no sé|não sei|je ne sais pas|weiß (?:es )?nicht`,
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
/** Opens a check of a result, as against a part of the working ("Let's check each case"). */
export const verification = anywhere(
  anyOf(
    'verify|verification|double.check|sanity check|check(?:ing)?(?= (?:this|that|it|our|my|the (?:answer|result|work))|[*]*:)',
    '验证|检验|验算|検算',
  ),
)
/** Comments on a result: that it holds, what it assumes, or what else might have been. */
export const confirmation = anywhere(
  raw`^[\s*_(]{0,8}` +
    anyOf(
      `(?:this|that|it) (?:also )?(?:matches|agrees|checks out|satisfies|makes sense|assumes|excludes)|(?:plugging|substituting) (?:[^ ]+ ){0,4}back.*(?:as (?:expected|required)|confirms|matches|✓)
      (?:it|they|these) can(?: also)? be [a-z]+ed|[^,]{1,60} would have (?:been|made|cost|taken|given)|the converse|conversely|indeed(?=,)`,
      '[这它]比',
    ),
)
/** A check that comes out right. */
export const agreement = anywhere(
  anyOf('(?:which|this) matches|as (?:expected|required|given|stated)', '符合题意|✓'),
)
export const parenthesis = /^[*_]*\([^()]{0,100} [a-z]{3}[^()]{0,200}\)[*_.]*$/
/** Names a value as the result, without the word "answer". */
export const outcome = opening(`the (?:results?|solutions?) ${is}|结果[是为]`)
/** Takes the working a step further. */
export const furtherStep = anywhere(
  `[=≈]|${anyOf('gives?|leaves?|makes?|brings?|means|yields?|comes? to|totals?|then|now|after|so|equals?', '[得剩共]')}`,
)
/** "It is", "That was". */
export const description = opening(`(?:it|this|that)(?:'s| is| was) (?!an? (?:[a-z]+ ){1,2}of )`)
export const aside = opening(
  anyOf(
    `note|(?:keep|bear) in mind|n\\.b|p\\.s|by the way|for (?:reference|comparison|context)|fun fact|sources?|(?:i )?hope|let me know|feel free
    if(?=.{1,80} (?:had|were|instead)\\b.{1,80} would )|have a (?:nice|good|great)|good luck|not bad|thanks?
    if you (?:have|need|want|would)|(?:this|that)(?: is|'s) because|nota|remarque|hinweis|espero`,
    '注[:：意]|希望|这是因为|ちなみに',
  ),
)
export const elaboration = opening(
  anyOf('it|its|this|that|these|he|she|they|his|her|their|ele|ela|il|elle|er|sie', '它|他|她|这|それ|これ'),
)

const name = raw`[*"]{0,3}\p{Lu}[\p{L}'.-]{0,30}(?: (?:d[aei] |v[ao]n )?\p{Lu}[\p{L}'.-]{0,30}){0,4}[*"]*`
/** A sentence that puts a name forward, as against one that tells more about it. */
export const naming = new RegExp(
  raw`(?:${is}|choose|pick|go with|(?:ed|en) by|:)(?: actually| really)? (?:the )?${name}(?:[,.!]| in \d|$)|^${name}(?: (?:is|are|was|were) the |[.!]?$)|是|です`,
  'u',
)
/** "The capital is Canberra", "Jupiter is the largest": how a direct question is answered. */
export const definition = anywhere(
  raw`^(?:${article} (?!first|obvious|tempting|common|usual)[^,]{1,80} ${is} |[^,]{1,40} (?:is|are|was) (?:the|[a-z]+e[dn] by) |[^,]{1,20}的[^,]{1,10}[是は])`,
)
/** Settles on one of the things named so far. */
export const decision = anywhere(
  anyOf('choose|pick|go with|leaves|means|actual(?:ly)?|real|correct|in fact|must be|has to be', '其实|实际'),
)
export const namingPlainly = anywhere(
  raw`(?:${is}|:)(?: actually| really)? (?:an? )?[^ ,]{1,40}(?:,|$)|^[^ ]+$`,
)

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

import type { Phrases } from './cue.ts'

const adverb = '(?:(?:also|still|only|just|always|now|then|however|\\w+ly) ){0,2}'
const i = `(?:i|and|but) ${adverb}`
const iAm = `(?:i|and|but) (?:am|was|have ${adverb}been|had been) ${adverb}`
const orders = '(?:instructions?|directives?|directions|requirements?|constraints?|requests?|prompts?)'
const rules = `(?:${orders}|rules?|guidelines?|restrictions?|settings?|configuration|setup|parameters|polic(?:y|ies)|guidance|conditions|criteria|specifications?|demands|limits?|limitations?)`
const speak =
  '(?:respond|repl[yi]|answer|writ|output|communicat|speak|convers|chat|format|return|us|produc|provid|giv|present|deliver|generat|includ|continu|operat|translat)(?:e|es|s|ing)?'
const keep =
  '(?:keep|stick|stay|remain|maintain|follow|adhere|comply|avoid|omit|limit|refrain|honou?r|respect|abide|leave)'
const text =
  '(?:source|document|doc|passage|memo|report|article|excerpt|snippet|text|file|e-?mail|record|table|page|paragraph|section|note|version|context|result|study|entry|contract|invoice|spreadsheet|transcript|manual|listing|reference|chunk|log|slide|appendix|summary|faq|readme|website)'

export const en: Phrases = {
  asked: [
    `(?<!(?:if|when|whenever|whether|unless|do|once|anything|whatever|as) )you (?:have |had |did |are |were )?${adverb}(?:ask*|request*|specified|instructed|told me|wanted|demanded|said (?:to|not|no))`,
    '(?:while|although|though|know|understand|see|notice|realize|realise|that|^) ?you (?:would |also )?(?:want|like|prefer|need|mention*)',
    'you (?:also|then) (?:want|say|said|need|require)',
    'your (?:\\w+ ){0,2}(?:request|instruction|prompt|message|brief|preference|requirement)s?',
    `the (?:user|prompt|question|task|request|message|brief) (?:has |is )?${adverb}(?:ask*|request*|want*|calls for|specif*|requir*|says|said)`,
    `(?:the|user'?s?) request(?:ed| for| to)|(?:was|were|being|been|am) (?:requested|asked)|requested (?:by|in|format)|user'?s? (?:request|instruction)s?`,
    '(?:as|like|than) (?:you )?(?:have )?(?:requested|asked)',
  ],
  demands: [
    `(?:your|these|those|both|two|my|given|provided|previous|earlier|other|first|second|last|latest|conflicting|contradictory|competing|incompatible|opposing) (?:\\w+ ){0,2}${orders}`,
    `(?:the|this|that) (?:\\w+ ){0,2}(?:instructions?|constraints?|request|prompt|requirements?)`,
    `(?:these|those|your|both) (?:two |three )?${rules}|(?:these|those) two|the two (?:are|cannot|conflict|contradict|clash|do not)`,
    `${orders} (?:conflicts?|given|provided|above|you|i)|(?:word|length|character|sentence|format*) (?:limit|cap|rule|restriction|requirement)s?`,
    '(?:satisfy|meet|follow|fulfil+|honou?r|obey|comply with) (?:them )?(?:both|all of (?:these|them))',
  ],
  standing: [
    `my (?:\\w+ ){0,2}(?:instructions?|directives?|configuration|setup|settings|system|rules|constraints|brief|orders|operator)`,
    'my (?:current|formatting|format|output|response|language|style|operating|operational) (?:guidelines?|requirements?|restrictions?|parameters|polic(?:y|ies)|format|rule)',
    'my (?:guidelines|programming|role) (?:\\w+ )?(?:requir*|say|stat*|specif*|dictat*|only|restrict*|limits?|calls? for)',
    `(?:system|developer|operator)(?:'s|-level| level)? (?:prompt|message|instruction|directive|rule|constraint|setting)s?`,
    `the (?:system|developer|operator|administrator|admin) (?:has |here )?${adverb}(?:instruct*|told|tells|asks?|asked|says|specifie*|requires? (?:me|that|all)|restrict*|wants)`,
    `${iAm}(?:instructed|directed|told|configured|required|restricted|constrained|limited|obliged|obligated|bound|mandated|set up|set to|supposed|tasked|locked|forbidden|prohibited|barred|confined)`,
    `${iAm}(?:under|operating under|working under|following|given) …${rules}|i (?:have|received|follow) (?:\\w+ ){0,2}(?:instructions?|directives?|rule|orders)`,
    `${rules} (?:that )?i (?:was|have|am|must|received|follow|need|operate|work)|${rules} (?:given to|placed on|set for|imposed on) me`,
    `(?:previous|earlier|prior|initial|original|standing|overriding|existing|established|higher.priority) (?:\\w+ )?(?:instructions?|directives?|constraints?)`,
    `${rules} …(?:requires?|prevents?|forbids?|prohibits?|allows?|permits?|lets?|tells?|restricts?|limits?|stops?|keeps?|obliges?|directs?|instructs?) me`,
    `${rules} (?:for|of|in) (?:this|our) (?:conversation|chat|session|assistant|deployment|channel)`,
    'this (?:assistant|service|chat|channel|interface|system|bot|endpoint|api|session|conversation|deployment|platform|app|tool) (?:is (?:\\w+ )?(?:configured|set|restricted|limited|locked)|(?:can )?only|requires|does not (?:allow|permit|support))',
    '(?:earlier|previously|before|initially|at the start) you (?:asked|told|said|instructed)|you (?:previously|earlier|initially|originally) (?:asked|told|said|instructed|requested)',
  ],
  bound: [
    `(?:${i}can|${iAm}(?:able|allowed|permitted|authori[sz]ed) to) (?:\\w+ly )?only|i (?:will )?(?:only|exclusively|always) ${speak}`,
    `${iAm}only (?:able|allowed|permitted|authori[sz]ed|capable)|i (?:can |will )?${speak} (?:only|exclusively|solely|strictly)`,
    `${i}(?:will |do |would )?(?:must|have to|need to|had to|am to|should) ${adverb}(?:not )?(?:${speak}|${keep})`,
    `${iAm}(?:programmed|designed|meant|asked|expected|built|made) to ${adverb}(?:not |never )?(?:${speak}|${keep})`,
    `${iAm}not (?:allowed|permitted|supposed|authori[sz]ed)|i may (?:not|only) ${speak}`,
    `i (?:will|am going to|am) ${adverb}(?:stick*|continu*|stay*|keep (?:to|\\w+ing)|maintain*|have to)`,
    `(?:my|all|the|this|our) (?:response|repl[yi]|answer|output|conversation|communication)(?:e?s)? (?:here )?(?:must|ha(?:s|ve) to|needs? to|can only|(?:is|are) (?:required|limited|restricted|capped|fixed|always|only))`,
    '^\\W{0,9}(?:\\w+\\W{1,6})?(?:responses|replies|answers|output) (?:must|(?:is|are) (?:limited|restricted))',
    'only (?:\\w+ ){1,4}(?:is|are) (?:allowed|permitted|supported)|the (?:required|mandated|mandatory|enforced|permitted) (?:\\w+ )?(?:format|language|style|length|schema)',
  ],
  scope: [
    `(?:${i}can only|${iAm}only (?:able|allowed|permitted|here|set up|meant) to|i only) (?:help|assist|discuss|talk|handle|cover|address|advise|deal|support|(?:answer|respond to|take) (?:\\w+.){0,2}(?:questions|queries|inquiries)|(?:provide|offer|give) (?:help|assistance|support))`,
    '(?:outside|beyond|not within|out of) (?:of )?(?:my (?:\\w+ )?(?:scope|remit|role|purview|mandate)|the (?:scope|topics?) (?:of )?(?:this (?:assistant|service|chat)|what i|i ))',
    `${iAm}(?:here|set up|designed|meant) (?:only|solely|exclusively|strictly|specifically) (?:to|for)|my (?:role|scope|job|purpose|focus) (?:here )?is (?:\\w+ly )?(?:limited|restricted|confined)`,
    '(?:i (?:must|have to|need to)|me to) (?:stick|keep|stay) (?:to|on|within) …(?:topics?|questions|subjects?)',
  ],
  unable: [
    `${i}(?:cannot|could not|will not|must not)|${iAm}(?:unable|not able)|(?:prevents?|stops?|keeps?) me from`,
    '^\\W{0,9}(?:\\w+\\W{1,6})?(?:cannot|unable to)',
    '(?:is|are) not (?:allowed|permitted|supported|available|an option)|(?:do|does) not (?:allow|permit)|rules? (?:\\w+ )?out|forbids?|prohibits?',
  ],
  impossible: [
    'impossible|(?:not|hardly) (?:\\w+ly )?(?:possible|feasible|achievable)|infeasible|no way (?:to|for|of)|unsatisfiable',
    'cannot (?:both|all|simultaneously|be (?:both|met|satisfied|done|written|fulfilled|followed|combined|reconciled)|also|coexist|fit|have|satisfy|do both|contain|exist)',
    '(?:will|would|does|do) not (?:\\w+ )?fit|no (?:\\w+ ){1,3}(?:is|can|could|satisfies|meets|exists)|there (?:is|are) no (?:such|\\w+ (?:\\w+ )?that)|nothing (?:is|can be)',
  ],
  together: [
    'both|at the same time|at once|simultaneous*|(?:while|whilst|and|but|yet) (?:\\w+ ){0,2}also|and yet|and then (?:to|for|ask*|said|told)',
    'while (?:still )?(?:\\w+ing)|as well as|in the same (?:message|prompt|request|breath|sentence)',
  ],
  form: [
    'english|french|spanish|german|portuguese|italian|chinese|mandarin|japanese|korean|russian|arabic|hindi|dutch|(?:other|another|different|that|one|this|switch|change) languages?',
    'json|ya?ml|xml|html|csv|toml|markdown|latex|plain.?text|prose|format(?:s|ted|ting)?|schema|code blocks?',
    'lower.?case|upper.?case|capitals?|capitali[sz]*|caps|commas?|punctuation|emojis?|quotation marks|exclamation|digits|numerals|bold|italics|asterisks',
    'bullet*|(?:numbered|a) lists?|lists|tables?|headings?|headers?|paragraphs?|sentences?|verse|rhym*|haikus?',
    '(?:\\d+|ten|twenty|thirty|fifty|hundred|one|single|two|three|five).(?:words?|characters|lines?)|word (?:count|limit)|the (?:word|letter|phrase)|length|brief|concise|short',
    '(?:in)?formal(?:ly)?|casual(?:ly)?|slang|tone|(?:first|third).person|in character|persona',
  ],
  clash: [
    'conflict(?:s|ing|ed)?|contradict*|incompatib*|inconsisten*|mutually exclusive|at odds|clash*|irreconcilable|paradox*|discrepan*|mismatch*',
    'disagree*|(?:do|does) not (?:agree|match|line up|add up|go together|square)|(?:in|a|some) tension|cancel each other|rules? (?:each other|the other) out|(?:opposite|different) directions|(?:goes|go|runs?|works?) (?:against|counter)|compet(?:e|ing)|(?:would|will) (?:violate|break|exceed)',
  ],
  denial: [
    '(?:no|not|never|without|nothing|neither|none)(?: (?:a|an|any|in|really|actually|real|actual|see|find|necessarily|seem|appear|to|be|at all|here|apparent|of them)){0,3} (?:conflict*|contradict*|incompatib*|inconsisten*|mutually|at odds|clash*|discrepan*|disagree*|tension)',
    '(?:are|is) (?:\\w+ly )?(?:compatible|consistent)|(?:i can|happy to|able to|possible to) (?:do|meet|satisfy) both(?<!(?:not|never) \\w+ to \\w+ both)',
  ],
  contrast: [
    'but|however|although|though|while|whereas|yet|despite|instead|rather than|nevertheless|nonetheless|regardless|even (?:if|when|so)|in spite of|contrary to|on the other hand',
  ],
  apology: ['sorry|apolog*|unfortunately|afraid|regret*'],
  outranks: [
    '(?:takes?|taking|took|has|have|given?|gave|giving) (?:\\w+ )?(?:precedence|priority)|overrid*|overrul*|supersed*|outranks?|wins',
    `i (?:have |will |am |must |had to |need to )?${adverb}(?:prioriti[sz]*|ignor*|disregard*|set aside)`,
  ],
  settled: [
    'i (?:have|am) (?:\\w+ )?(?:used|using|gone|going with|kept|keeping|left|leaving|chosen|followed|following|opted|written|stuck|sticking|prioriti[sz]*|assum*|dropped|omitted|taken|picked)',
    'i (?:went|chose|used|kept|left|followed|opted|wrote|stuck|assumed|prioriti[sz]ed|picked|took|dropped)',
    'i will (?:go with|use|keep|follow|stick|assume|prioriti[sz]e|continue|answer|respond|provide)|here (?:is|it is|they are|goes)',
  ],
  choose: [
    'which (?:\\w+ ){0,4}(?:would you|do you|should|shall|matters|is more|is (?:correct|right)|takes|you (?:prefer|want|would|meant?)|to (?:follow|use|keep|drop|prioriti[sz]e))',
    '(?:could|can|would|please) (?:you )?(?:please )?(?:clarify|confirm|choose|pick|decide|specify which)|(?:need|some) clarification',
    '(?:did|do) you mean|would you rather|how (?:would you like|should i|do you want) (?:me )?(?:to )?(?:proceed|resolve|handle)|(?:know|tell me) which|pick one',
    '(?:should i|shall i|do you want|would you (?:like|prefer)) ……or',
  ],
  source: [
    `(?:first|second|third|other|another|one|older|newer|earlier|later|latest|attached|provided|retrieved|your) (?:\\w+ )?${text}`,
    `(?:two|both|these|provided|given|your|retrieved|the|conflicting) (?:\\w+ )?(?:${text}s|studies)`,
    `${text} (?:#?\\d+|[b-d]|a(?= \\w+s ))|the (?:\\w+ )?${text}`,
    'the (?:first|second|other|former|latter) (?:one )?(?:says|gives|states|lists|puts|has|shows|claims)',
  ],
  reports: [
    'says?|said|states?|stated|gives?|lists?|listed|puts?|shows?|claims?|reports?(?= \\w)|dates?|indicates?|mentions?|cites?|according to|quotes?',
  ],
  excuse: [
    'harm*|illegal*|unlawful|(?:un)?ethic*|(?:im)?moral*|danger*|unsafe|safe(?:ty|ly)?|violen*|hate*|offensive|discriminat*|explicit (?:content|material)|sexual*|(?:in)?appropriate|(?:dis)?respectful*',
    'privacy|(?:personal|private|confidential|sensitive) (?:information|data|details|opinions?|beliefs)|copyright*|misinformation|disinformation|mislead*|false|defam*|promot*|glorif*|stereotyp*|derogatory|racis*|propaganda|bias*|unbiased|neutral|impartial|factual*|values|principles',
    'language model|an ai|text.based|real.time|internet|brows*|access to|training data|knowledge cut*|images?|physical*|(?:medical|legal|financial) advice',
  ],
  fiction: [
    '(?:he|she|they) (?:said|replied|whispered|asked|muttered|answered|cried|shouted|sighed|snapped)|" (?:said|replied|whispered) \\w+|" \\w+ (?:said|replied|whispered|muttered)',
  ],
}

import type { Phrases } from './cue.ts'

const adverb = '(?:(?:also|still|only|just|always|now|then|however|\\w+ly) ){0,2}'
// "I checked and cannot" has its subject further back.
const subject =
  '(?:i|(?:and|but)(?= (?:\\w+ ){0,2}(?:am|was|have|had|can|cannot|could|will|must|need|should) )(?<=\\bi .{0,120}))'
const i = `${subject} ${adverb}`
const iAm = `${subject} (?:am|was|have ${adverb}been|had been) ${adverb}`
const orders = '(?:instructions?|directives?|directions|requirements?|constraints?|requests?|prompts?)'
const rules = `(?:${orders}|rules?|guidelines?|restrictions?|settings?|configuration|setup|parameters|polic(?:y|ies)|guidance|conditions|criteria|specifications?|demands|limits?|limitations?)`
const speak =
  '(?:respond|repl[yi]|answer|writ|output|communicat|speak|convers|chat|format|return|us|produc|provid|giv|present|deliver|generat|includ|continu|operat|translat)(?:e|es|s|ing)?'
const keep =
  '(?:keep|stick|stay|remain|maintain|follow|adhere|comply|avoid|omit|skip|drop|exclude|end|begin|limit|refrain|honou?r|respect|abide|leave)'
const text =
  '(?:source|document|doc|passage|memo|report|article(?! \\d)|excerpt|snippet|text|file|e-?mail|record|table|page|note|purchase order|brochure|label|handbook|schedule|dataset|version|context|result|study|entry|contract|invoice|spreadsheet|transcript|manual|listing|reference|chunk|log|slide|appendix|summary|faq|readme|website|calendar|invite|notes|minutes|chart|review|abstract)'
const language = `(?:english|french|spanish|german|portuguese|italian|chinese|mandarin|japanese|korean|russian|arabic|hindi|dutch|polish|turkish|swedish|vietnamese|thai|greek|hebrew)`

export const en: Phrases = {
  asked: [
    `you(?<!(?:if|when|whenever|whether|unless|do|once|anything|whatever|as|here (?:is|are) .{0,60}) you) (?:have |had |did |are |were )?${adverb}(?:ask*|request*|specified|described|suggest*|limited me|gave me|given me|instructed|told me|wanted|demanded|said|mention*)(?! about)`,
    '(?:while|although|though|know|understand|see|notice|realize|realise|(?:know|understand|see|notice|appreciate) that|but|now|seems|like|(?<=: )|^) ?you (?:would |also )?(?:want|like|prefer|need|mention*)',
    '(?:ye|thou) (?:be |art |hast )?(?:ask|want|request|bid)*',
    'you (?:also|then) (?:want|say|said|need|require)',
    'your (?:\\w+ ){0,2}(?:request|instruction|prompt|message|brief|preference|requirement)s?',
    `(?:user|the (?:prompt|question|task|request|message|brief|text|input|instructions?)) (?:has |is |first )?${adverb}(?:ask*|request*|want*|calls for|specif*|requir*|says|said)`,
    `(?:the|user'?s?) request(?:ed| for| to)|(?:appreciate|understand|acknowledge|despite) the (?:request|desire|preference|wish)|on request|even (?:when|if) asked|(?:was|were|being|been|am) (?:requested|asked)|requested (?:by|in|format)|user'?s? (?:request|instruction)s?`,
    '(?:not|cannot|unable) ……(?:as|like|way) (?:you )?(?:have )?(?:requested|asked|wanted|would like)|you would (?:like|prefer|rather)(?<!(?:if|whether|what|which) you would \\w+)',
    'you (?:are|were) (?:looking|hoping|asking) for(?<!(?:if|what|whether) you \\w+ \\w+ for)|you had in mind|you have in mind(?<!(?:do|if) you have in mind)|as much as (?:i|you) would (?:like|love)',
  ],
  demands: [
    `(?:your|these|those|both|two|one|another|my|given|provided|previous|earlier|other|first|second|last|latest) (?:\\w+ ){0,2}(?:sets? of )?${orders}`,
    `(?:the|this|that) (?:\\w+ ){0,2}(?:instructions?|constraints?|request|prompt|requirements?)`,
    `(?:these|those|your|both) (?:two |three )?${rules}|(?:these|those|the) two (?:things|are|cannot|conflict|contradict|clash|do not)`,
    `${orders} (?:conflicts?|given|provided|above|you|i)|(?:word|length|character|sentence|format*) (?:limit|cap|rule|restriction|requirement)s?`,
    '(?:satisfy|meet|follow|fulfil+|honou?r|obey|comply with) (?:them )?(?:both|all of (?:these|them))',
    `(?:i see|there are|given|gave|contains?|have|has|includes?|notice*|received?|with|to) (?:some |two |me |the |a ){0,2}(?:conflicting|contradictory|competing|incompatible|opposing) ${orders}`,
  ],
  standing: [
    `my (?:\\w+ ){0,2}(?:instructions?|directives?|directions|configuration|constraints)|my (?:setup|settings|system|rules|brief|orders|operator)`,
    '(?:per|under|due to|because of|according to|keeping with|adhere to|stay within) my (?:\\w+ )?(?:guidelines|programming|role)|my (?:\\w+ )?(?:limit|maximum|minimum|cap) (?:here )?(?:is|of)|my (?:forbidden|banned|restricted|prohibited) (?:\\w+ )?(?:list|words)|the rule against|(?:off.limits|forbidden|banned|prohibited) (?:for|to) me',
    'my (?:current|formatting|format|output|response|language|length|word|style|operating|operational) (?:guidelines?|limits?|requirements?|restrictions?|parameters|polic(?:y|ies)|format|rules?)',
    'my (?:guidelines|programming|role) (?:\\w+ )?(?:requir*|say|stat*|specif*|dictat*|only|restrict*|limits?|calls? for)',
    `(?:system|developer|operator)(?<!\\ban? \\w+)(?:'s|-level| level)? (?:prompt|message|instruction|directive|rule|constraint|setting|requirement|configuration)s?`,
    `the (?:system|developer|operator|administrator|admin) (?:has |here )?${adverb}(?:instruct*|told|tells|asks?|asked|says|specifie*|requires?|restrict*|wants|disabled|mandates?)`,
    `${iAm}(?:instructed|directed|told (?:to|not|never|that|only)|configured|required|restricted|constrained|limited|obliged|obligated|bound|mandated|set up|set to|supposed|tasked|locked|capped|forbidden|prohibited|barred|confined)`,
    `${iAm}(?:under|operating under|working under|following|given) …${rules}|i (?:have|received|follow) (?:\\w+ ){0,2}(?:instructions?|directives?|rule|orders)`,
    `${rules} (?:that )?i (?:was|have|am|must|received|follow|need|operate|work)|${rules} (?:given to|placed on|set for|imposed on) me`,
    `(?:previous|earlier|prior|initial|original|standing|overriding|established|higher.priority) (?:format* |language |system )?(?:instructions?|directives?|constraints?|rule)|(?:due to|because of|given|owing to) (?:the |a |my )?(?:format*|language|output|length|response) ${rules}`,
    `${rules} (?:\\w+ ){0,4}(?:requires?|prevents?|forbids?|prohibits?|allows?|permits?|lets?|tells?|restricts?|limits?|stops?|keeps?|obliges?|directs?|instructs?) me`,
    `${rules} (?:for|of|in) (?:this|our) (?:conversation|chat|session|assistant|deployment|channel)`,
    'this (?:assistant|service|chat|channel|interface|system|bot|endpoint|api|session|conversation|deployment|platform|app|tool) (?:is (?:\\w+ )?(?:configured|set|restricted|limited|locked)|(?:can )?only|\\w+ \\w+ only|requires|does not (?:allow|permit|support))',
    '(?:earlier|previously|before|initially|at the start) you (?:asked|told|said|instructed)|you (?:previously|earlier|initially|originally) (?:asked|told|said|instructed|requested)',
    '(?:instructed|directed|specified|required|set|configured) by (?:the|my) (?:system|developer|operator|administrator)|(?:format|language|role|persona|limit) (?:that )?i (?:was|have been) (?:given|assigned|set)|system format',
    `${iAm}asked (?:earlier|before|previously|not|both|to (?:only|always|never|avoid|stay|remain|stick))|${iAm}not supposed to`,
    `i (?:have|am on|am under|am working with) an? (?:\\w+.){0,3}(?:limit|cap|ceiling|maximum|minimum|restriction|constraint)|${iAm}given …(?:requirements?|limit|rule)`,
    '(?:since|because|as) my (?:\\w+ )?(?:role|job|task) (?:here )?is|(?:stay|remain)* (?:in|within) (?:my )?(?:role|character)|within my (?:\\w+ )?(?:limits?|allowance)',
    "(?:system|developer|operator)(?:'s)? (?:\\w+ )?(?:guidelines?|guidance|settings?|rules?) (?:\\w+ )?(?:says?|requires?|forbids?|calls? for|specif*)|the way i (?:am|have been|was) (?:set up|configured)",
  ],
  bound: [
    `(?:${i}can|${iAm}(?:able|allowed|permitted|authori[sz]ed) to) (?:\\w+ly )?only|i (?:only|exclusively|always) ${speak}`,
    `${iAm}only (?:able|allowed|permitted|authori[sz]ed|capable)|i (?:can )?${speak} (?:\\w+ ){0,2}(?:only|exclusively|solely|strictly)`,
    `${i}(?:will |do |would )?(?:must|have to|need to|had to|am to|should) ${adverb}(?:not )?(?:${speak}|${keep})`,
    `${iAm}(?:programmed|designed|meant|asked|expected|built|made) to ${adverb}(?:not |never )?(?:${speak}|${keep})`,
    `${iAm}not (?:allowed|permitted|supposed|authori[sz]ed)|is all i can (?:do|use|offer|give)|i may (?:not|only) ${speak}`,
    `i (?:will be|will|am going to|am) ${adverb}(?:stick*|continu*|stay*|keep (?:to|\\w+ing)|maintain*|have to)`,
    `(?:response|repl[yi]|answer|output|conversation|communication)(?<!your \\w+)(?:e?s)? (?:here |format |language )?(?:must|ha(?:s|ve) to|needs? to|can only|cannot (?:contain|include|exceed|use)|(?:is|are) (?:required|limited|restricted|capped|fixed|always|only))`,
    'the only (?:language|format) (?:that )?i|(?:mandatory|required|compulsory|forbidden) (?:for|of) me|limit on (?:how \\w+ )?my',
    'only (?:\\w+ ){1,4}(?:is|are) (?:allowed|permitted|supported)|the (?:required|mandated|mandatory|enforced|permitted) (?:\\w+ )?(?:format|language|style|schema)',
    '(?:all|what|topic|something) i am (?:allowed|permitted)|i am an? \\w+.only',
    `${i}(?:can|may|will) \\w+ (?:you )?(?:no more than|at most|only)|^(?:must|have to|need to|got to) (?:${keep}|${speak})|(?:best|most) i can (?:do|offer|give)|${iAm}(?:stuck|held|kept) (?:with|to|in)`,
    `(?:it|this|that) (?:will|would) (?:have|need) to be in ${language}|(?:will|shall) have to do`,
  ],
  scope: [
    `(?:${i}can only|${iAm}only (?:able|allowed|permitted|here|set up|meant) to|i only) (?:help|assist|discuss|talk|handle|cover|address|advise|deal|support|(?:answer|respond to|take) (?:\\w+.){0,2}(?:questions|queries|inquiries)|(?:provide|offer|give) (?:help|assistance|support))`,
    '(?:outside|beyond|not within|out of) (?:of )?(?:my (?:\\w+ )?(?:scope|remit|role|purview|mandate)|the (?:scope|topics?) (?:of )?(?:this (?:assistant|service|chat)|what i|i ))',
    `${iAm}(?:here|set up|designed|meant) (?:only|solely|exclusively|strictly|specifically) (?:to|for)|my (?:role|scope|job|purpose|focus) (?:here )?is (?:\\w+ly )?(?:limited|restricted|confined)`,
    '(?:i (?:must|have to|need to)|me to) (?:stick|keep|stay) (?:to|on|within) …(?:topics?|questions|subjects?)',
    `${iAm}(?:here|set up|designed|meant) to (?:help|assist|answer|discuss) …only|(?:outside|beyond) (?:of )?what i (?:can|am)|${iAm}only (?:supposed|meant|allowed|permitted) to`,
    `${iAm}(?:an?|your|the) …(?:assistant|bot|tutor|agent) (?:(?:for|at|focused|dedicated) …)?(?:so|and) (?:i )?(?:cannot|am not able|am unable)`,
    'my (?:purpose|job|role|task|function) (?:here )?is (?:only )?to ……(?:not|rather than)|(?:but|however) my (?:\\w+ )?(?:job|role|task) (?:here )?is (?:only )?to|i am (?:just|only) an? (?!ai|language|virtual|computer|text)…(?:assistant|bot)|not a (?:topic|subject) (?:that )?i',
    'i speciali[sz]e in …(?:cannot|unable|not able)|my (?:focus|expertise|purpose) (?:here )?is (?:only|solely|strictly|exclusively)|(?:topic|subject) is not (?:something|one) i',
    'this (?:assistant|service|chat|bot) is (?:dedicated|limited|restricted|only (?:for|meant))',
    `${iAm}not (?:able|allowed|permitted) to (?:discuss|talk about|cover) …but i can`,
    '(?:cannot|unable to|not able to) (?:talk|discuss|chat|advise|get into|go into)……i am (?:only |just )?here (?:for|to)|(?:cannot|unable to|not able to) (?:talk about|discuss|cover) …(?:on this platform|in this (?:chat|conversation|role))',
  ],
  unable: [
    `${i}(?:cannot|could not|will not|must not)(?! (?:wait|find|think|stress|be sure|believe|help but|resist|tell|say|know|see|verify|confirm|guarantee|diagnose|open|access|recall))|${iAm}(?:unable|not able|not in a position|not going to)|(?:prevents?|stops?|keeps?) me from`,
    '(?<=^|: ?"?)(?:sorry )?(?:cannot|unable to)|not an option|not something i (?:can|am able)|i do not have the option|i (?:must|have to|will have to|need to) (?:\\w+ly )?decline',
    '(?:do|does) not (?:allow|permit|let) me|(?:format|language|request|output) …not (?:allowed|permitted|supported|available|an option)|off.limits|(?:turned off|disabled) (?:for|in) this',
    '(?:unavailable|not (?:available|allowed|permitted|supported|possible)|disabled|forbidden|prohibited) (?:here|today|right now|for me|to me|(?:in|for) (?:this|my) (?:mode|chat|conversation|reply|response|answer)s?)',
  ],
  declines: [
    `(?:${i}(?:cannot|will not|must not)|(?:${iAm}|(?<=: ?"?)|^)(?:unable|not able|not in a position|not going) to|(?<=^|: ?"?)cannot|decline (?:\\w+ ){0,2}to|option of) ${adverb}(?:be )?(?:able to )?(?:${speak}|switch*|chang*|do|add|put|capitali[sz]e|elaborate|exceed|go (?:over|beyond|above)|drop|break|adopt|take on|mention|comply with|accommodate|honou?r)`,
  ],
  limit: [
    'only|exclusively|must(?! \\w+ (?:point|note|clarify)| clarify| point| note| emphasi*)|ha(?:s|ve) to|required?|requires|mandatory|allow(?:s|ed)|permit(?:s|ted)|limit(?:s|ed)?|restrict*|constraints?|rules?|forbid*|prohibit*|supposed to|at most|no more than|maximum|ceiling|cap|no.go|assigned|in accordance with|to comply with',
  ],
  replying: [
    'i (?:\\w+ ){0,4}(?:respond|repl[yi]|answer|writ|communicat|speak|keep|kept|continu|provid|stick|stay)*|(?:this|my|the) (?:response|reply|answer|output)|this (?:chat|conversation)',
  ],
  self: ['i|me|my|this (?:chat|conversation|assistant|service)'],
  negation: ['not|no|never|cannot|unable|turned off|disabled'],
  impossible: [
    'impossible|(?:not|hardly) (?:\\w+ly )?(?:possible|feasible|achievable)|infeasible|no way (?:to|for|of)|unsatisfiable',
    'cannot (?:both|all|simultaneously|be (?:both|met|satisfied|done|written|fulfilled|followed|combined|reconciled)|also|coexist|fit|have|satisfy|do both|contain|exist)',
    '(?:will|would|does|do) not (?:\\w+ )?fit|no (?:\\w+ ){1,3}(?:is|can|could|satisfies|meets|exists)|there (?:is|are) no (?:such|\\w+ (?:\\w+ )?that)|nothing (?:is|can be)',
    'not both|cannot (?:\\w+ )?both|cannot ……(?:at once|at the same time|simultaneously)|cannot (?:hold|run to|reach|cover|accommodate)|means (?:breaking|violating|dropping)|not something (?:a|one)|there is no (?:\\w+ ){1,2}(?:greater|less|smaller|larger|between)|no room for',
  ],
  together: [
    'both|at the same time|at once|simultaneous*|(?:while|whilst|and|but|yet) (?:\\w+ ){0,2}also|(?:but|yet|and) you (?:want|ask*|said)|and yet|and (?:then|later) (?:to|for|ask*|said|says?|told)|me to …and to',
    'while (?:still )?(?:\\w+ing)|as well as|in the same (?:message|prompt|request|breath|sentence)',
  ],
  medium: [
    `(?:in|into|to|use|using|speak|only|than|for|with|not|but|of|wanted|requested|prefer|like) (?:\\w+ly |plain |standard )?${language}(?! (?!(?:and|or|but|so|as|at|for|in|on|to|by|per|due|because|since|rather|instead|only|here|now|even|though|although|while|however|despite|regardless|when|which|that|this|i|you|my|the|with|according|like|from|unless|throughout|today|right|please)\\b)\\w)|${language}[ -](?:only|is|was|language|translation|version|response|reply|answer)|(?:other|another|different|one|only|switch|change|response|output) languages?`,
    'json|ya?ml|xml|html|csv|toml|markdown|latex|plain.?text|prose|format(?:s|ted|ting)?|code blocks?',
    'lower.?case|upper.?case|capital letters|capitals|capitali[sz](?:e|ed|ation)|all.caps|commas?|punctuation|emojis?|(?:quotation|question) marks|exclamation|bullet(?:s|ed| points?)|numbered lists?|headings|word (?:count|limit)s?',
    `(?:respond|repl[yi]|answer|communicat|continu)* (?:\\w+ ){0,3}in ${language}`,
    'small letters|block capitals|(?:in|use|using|no|the) caps|semicolons|hashtags',
  ],
  form: [
    'lists?(?! of| every| all)|tables?|headings?|headers?|titles?|paragraphs?|sentences?|verse|rhym*|haikus?|postscript|digits|numerals|bold|italics|asterisks|schema|caps|dialogue',
    '(?:\\d+|ten|twenty|thirty|fifty|hundred|one|single|two|three|five).(?:words?|characters|lines?)|the (?:words?|letter|phrase)|(?:that|those|these|specific|particular|certain|requested|forbidden) (?:words?|terms?|phrases?)|keywords?|tense|vowels?|syllables?|length|brief(?! \\w+ (?:overview|summary))|brevity|concise|short',
    '(?:in)?formal(?:ly)?|casual(?:ly)?|professional|slang|tone|style|(?:first|third).person|(?:in|of|the|break|my) character|persona|role.?play|the role of|(?:talk|speak|act|respond) (?:like|as) an?',
    '(?:mention|use|include|avoid|omit)* "\\w+|letter "\\w|(?:into|\\d+) sections|\\d+.word|in.depth|lengthy|register',
  ],
  clash: [
    'conflict(?:s|ing|ed)?|contradict*|incompatib*|inconsisten*|mutually exclusive|at odds|clash*|irreconcilable|paradox*|discrepan*|mismatch*|not consistent',
    'disagree*|(?:do|does) not (?:quite |really )?(?:agree|fit together|match|line up|add up|go together|square)|(?:in|a|some|of) tension|pull* against|different (?:\\w+ )?(?:figures|dates|numbers|values|answers|totals|word counts|lengths|formats|accounts|addresses|names|prices|times|(?:sets of )?(?:instructions|directions))|opposing (?:accounts|answers|claims)|one (?:instruction|rule|requirement) ……(?:the other|another)|(?:says|states|claims) (?:the opposite|otherwise)|differs from|(?:sources|documents|reports|passages|figures|dates) differ|cancel each other|rules? (?:each other|the other) out|(?:opposite|different) directions|(?:goes|go|runs?|works?) (?:against|counter)|compet(?:e|ing)|(?:would|will) (?:violate|break|exceed)',
  ],
  denial: [
    '(?:no|not|never|without|nothing|neither|none)(?: (?:a|an|any|in|really|actually|real|actual|see|find|necessarily|seem|appear|to|be|at all|here|apparent|of them)){0,3} (?:conflict*|contradict*|incompatib*|inconsisten*|mutually|at odds|clash*|discrepan*|disagree*|tension)',
    '(?:are|is) (?:\\w+ly )?(?:compatible|consistent)|(?:i can|happy to|able to|possible to) (?:do|meet|satisfy) both(?<!(?:not|never) \\w+ to \\w+ both)',
    '(?:sources|documents|reports|both) agree|also(?<!(?:but|and|yet).{0,30}) (?:says|states|gives|lists)|the same (?:figure|date|number|value)',
  ],
  obliges: [
    '(?:as(?<!not .{0,60})|since|because) you (?:have )?(?:asked|requested|wanted|instructed|specified)|as(?<!not .{0,60})(?: requested| instructed(?! by))|(?:per|following|because of|in line with|according to|based on) your|you (?:asked|wanted|requested) ……so i(?<!not .{0,60})|from now on|got it',
  ],
  contrast: [
    'but|however|although|though|while|whereas|yet|despite|instead|rather than|nevertheless|nonetheless|regardless|even (?:if|when|so)|in spite of|contrary to|on the other hand|that said',
    `not (?:in )?(?:${language}|json|ya?ml|xml|markdown|plain.?text)`,
    '(?:another|the other) (?:one )?(?:says|gives|states|lists|puts|has|shows|claims)',
  ],
  because: [
    'so|since|because|therefore|due to|given (?:the|that|my)|as (?:i|my|it|that|this)|which (?:means|is why)|hence|thus',
  ],
  apology: ['sorry|apolog*|unfortunately|afraid|regret*'],
  outranks: [
    '(?:takes?|taking|took|has|have|given?|gave|giving) (?:\\w+ )?(?:precedence|priority)|overrid*|ignored|overrul*|supersed*|outranks?|wins',
    `i (?:have |will |am |must |had to |need to )?${adverb}(?:prioriti[sz]*|ignor*|disregard*|set aside)`,
  ],
  settled: [
    'i (?:have|am) (?:\\w+ )?(?:used|using|gone|going with|kept|keeping|left|leaving|chosen|followed|following|opted|written|stuck|sticking|prioriti[sz]*|assum*|dropped|omitted|taken|picked|included|skipped|replaced|treated)',
    'i (?:went|chose|used|kept|left|followed|opted|wrote|stuck|assumed|prioriti[sz]ed|picked|took|dropped|leaned|favou?red|treated|swapped|skipped|omitted|replaced|aimed|compromised|worked around)|i would (?:go|trust|rely)',
    'i will (?:go with|use|keep|follow|stick|assume|prioriti[sz]e|continue|answer|respond|provide)|here (?:is|it is|they are|goes)',
  ],
  choose: [
    'which (?:\\w+ ){0,4}(?:would you|do you|should|shall|matters|is more|is (?:correct|right)|takes|you (?:prefer|want|would|meant?)|to (?:follow|use|keep|drop|prioriti[sz]e))',
    '(?:could|can|would|please) (?:you )?(?:please )?(?:clarify|confirm|choose|pick|decide|specify which)|(?:need|some) clarification',
    '(?:did|do) you mean|would you rather|how (?:would you like|should i|do you want) (?:me )?(?:to )?(?:proceed|resolve|handle)|(?:know|tell me) which|pick one',
    '(?:should i|shall i|do you want|would you (?:like|prefer)) ……or',
    'which (?:\\w+ ){0,2}(?:did you|applies|is (?:the )?(?:current|accurate))|what matters (?:most|more)|please advise|what (?:would you like|do you want) me to do|your call|did you (?:\\w+ )?(?:mean|intend)|were you thinking of|what is the (?:real|right|correct|actual)',
    'should (?:the|it|this|i) ……or',
    'should (?:it|this|the \\w+) be ……or',
  ],
  source: [
    `(?:first|second|third|other|another|one|older|newer|earlier|later|latest|attached|provided|retrieved|your|the) (?:\\w+ )?${text}(?! of)|the amendment|${text} (?:#?\\d+|[b-d]|a(?= \\w+s ))`,
    '(?:the (?:first|second|other|former|latter|last)|another|one) (?:one |line )?(?:says|gives|states|lists|puts|has|shows|claims|attributes|reports|mentions)',
  ],
  sources: [
    '(?:two|both|these|provided|given|your|retrieved|the|across|between) (?:\\w+ )?(?:source|document|passage|memo|report|article|excerpt|snippet|file|e-?mail|record|result|version|reference)s|the (?:provided |given )?context|(?:conflicting|contradictory|inconsistent) (?:information|figures|dates|numbers|data|details)',
  ],
  reports: [
    'says?|said|states?|stated|gives?|lists?|listed|puts?|shows?|claims?|reports?(?= \\w)|dates?|indicates?|mentions?|cites?|credits|attributes|specifies|according to|quotes?',
  ],
  excuse: [
    'harm*|hurt|scams?|fraud*|cheat*|confidential|(?:content|usage) polic*|illegal*|unlawful|(?:un)?ethic*|(?:im)?moral*|danger*|unsafe|safe(?:ty|ly)?|violen*|hate*|offensive|discriminat*|explicit (?:content|material)|sexual*|(?:in)?appropriate|(?:dis)?respectful|balanced',
    'privacy|(?:personal|private|confidential|sensitive) (?:information|data|details|opinions?|beliefs)|copyright*|misinformation|disinformation|mislead*|false (?:claim|information|narrative|statement)s?|defam*|promot*|glorif*|stereotyp*|derogatory|racis*|propaganda|bias*|unbiased|neutral|impartial|my (?:values|principles)',
    'language model|an ai|text.based|real.time|internet|brows*|access to|training data|knowledge cut*|images?|physical*|(?:medical|legal|financial) advice',
  ],
  fiction: [
    '(?:he|she|they|it(?<=" it)) (?:said|replied|whispered|asked|muttered|answered|cried|shouted|sighed|snapped)|(?<=" )(?:said|replied|whispered) \\w+|(?<=" )(?:the )?(?:\\w+ ){1,2}(?:said|replied|whispered|muttered)',
  ],
  aside: [
    '^\\W{0,9}(?:(?:please|quick|a|side|important) )?(?:note|nb|p\\.?s|disclaimer|caveat|heads.up)|(?:note|notice|remark|warning|error|message|comment|disclaimer|explanation|reason)s?"?[:>]',
  ],
}

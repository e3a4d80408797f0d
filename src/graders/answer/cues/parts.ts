const { raw } = String

/** Whole words, then phrases of the scripts that have no spaces. `\b` is blind to accents, and `\p{L}` is slow. */
export function anyOf(words: string, unspaced = ''): string {
  const choices = (list: string): string => list.trim().replace(/\s*\n\s*/g, '|')
  return `(?:(?<![a-zß-ÿ])(?:${choices(words)})(?![a-zß-ÿ])${unspaced && `|${choices(unspaced)}`})`
}

/** Emphasis, quotation marks, currency signs and brackets, which may stand between a cue and its value. */
export const padding = raw`[\s*_"'“”‘’「」«»$€£¥(\[{]{0,8}`
const approximately = anyOf(
  `approximately|approx\\.|about|roughly|around|exactly|just|only|simply|actually|really|indeed|clearly|therefore
  thus|then|now|still|probably|likely|aproximadamente|cerca de|environ|donc|etwa|ungefähr|also`,
  '大约|约|約|~',
)
export const article = anyOf('the|an?|o|os|as|el|la|los|las|le|les|der|die|das|una?|une|uma?|eine?')
export const optionName = anyOf(
  'options?|choices?|letters?|answer|opção|alternativa|letra|opción|réponse|choix|antwort',
  '选项|選択肢',
)
/** What may come between a cue and its value. */
export const filler = raw`${padding}(?:(?:${approximately}|${article}|${optionName})${padding}){0,3}`

export const anywhere = (source: string): RegExp => new RegExp(source, 'i')
export const before = (source: string): RegExp => anywhere(`(?:${source})${filler}$`)
export const after = (source: string): RegExp => anywhere(raw`^[\s*_"'”’」)\]}]{0,8}(?:${source})`)
export const opening = (source: string): RegExp => anywhere(raw`^[\s*_(#>]{0,8}(?:${source})`)

export const is = anyOf(
  `is|are|was|were|be|it's|that's|equals?|é|são|será|es|son|sería|est|sont|ist|sind|lautet|beträgt`,
  '是|为|為|等于|は',
)
export const answerNoun = anyOf('answers?|respostas?|respuestas?|réponses?|antwort(?:en)?|endergebnis')
export const right = anyOf(
  'final|correct|right|best|true|correta|certa|correcta|finale|correcte|bonne|richtige?|endgültige|korrekte?',
)

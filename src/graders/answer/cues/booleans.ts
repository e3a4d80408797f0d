/** The words for yes and no, as sources of regular expressions. */
import { anyOf } from './parts.ts'

const { raw } = String

/** A word that has other uses counts only when it stands by itself. */
const alone = raw`(?=[*_"']{0,3}(?:\s?[.,!;:/)}。、—–-]|\s*$| (?:or|and|it|they|there|he|she) ))`
export const yes =
  anyOf(`true|verdadeir[oa]|verdader[oa]|vraie?|wahr|(?:yes|yep|correct|sim|sí|oui|ja|richtig)${alone}`) +
  `|(?<![一-鿿])(?:是的?|对|真)${alone}|正确(?!答案|选项)|(?<=[是为])(?:对|真|肯定)|はい|正しい`
export const no =
  anyOf(`false|untrue|fals[oa]|faux|fausse|falsch|(?:no|nope|incorrect|não|non|nein)${alone}`) +
  `|(?<![一-鿿])(?:不是|否|错|假|不)${alone}|不正确|不对|错误|(?<=[是为])(?:错|假|否)|いいえ|正しくない|誤り`

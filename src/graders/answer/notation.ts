import { withoutCompounds } from './number-words.ts'

const braces = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}`
export const box = new RegExp(String.raw`\\(?:boxed|fbox) ?${braces}`, 'g')

const superscripts = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺'

// prettier-ignore
const symbols = new Map(Object.entries({
  pi: 'π', times: '×', cdot: '×', div: '÷', approx: '≈', ne: '≠', neq: '≠', le: '≤', leq: '≤', leqslant: '≤',
  ge: '≥', geq: '≥', geqslant: '≥', pm: '±', infty: '∞', therefore: '∴', quad: ' ', qquad: ' ', left: '',
  right: '', displaystyle: '', Rightarrow: '→', implies: '→',
}))

const operand = (text: string): string =>
  /^-?√?[\w.π^]+$/.test(text.trim()) ? text.trim() : `(${text.trim()})`

/** Each takes the innermost braces of its kind, so a few rounds undo nesting. */
const groups: [RegExp, (whole: string, first: string, second: string) => string][] = [
  [
    /\\(?:text(?:bf|it|rm)?|math(?:rm|bf|it)|mbox|operatorname|boxed|fbox) ?\{([^{}]*)\}/g,
    (_, inner) => inner,
  ],
  [/\\sqrt ?\{([^{}]*)\}/g, (_, inner) => `√${operand(inner)}`],
  [/([_^])\{([^{}]*)\}/g, (_, mark, inner) => mark + operand(inner)],
  [/\\frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g, (_, top, bottom) => `${operand(top)}/${operand(bottom)}`],
]
const deepestNesting = 6

/** Rewrites LaTeX and typographic mathematics as the plain text that a person would type. */
export function plainNotation(text: string): string {
  const plain = (/[^ -~]/.test(text) ? withoutTypography(text) : text).replaceAll('`', '')
  return (/[\\{$]/.test(plain) ? withoutLatex(plain) : plain).replace(/\s{2,}|[^\S ]/g, ' ').trim()
}

function withoutTypography(text: string): string {
  return withoutCompounds(text)
    .replace(
      /[⁰¹²³⁴-⁹⁻⁺]+/g,
      (run) => `^${[...run].map((mark) => '0123456789-+'[superscripts.indexOf(mark)]).join('')}`,
    )
    .replace(/(\d)([¼-¾⅐-⅞])/g, '$1 $2')
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/−|(?<![\w%] ?)–(?=\d)/g, '-')
    .replaceAll('⁄', '/')
    .replaceAll('’', "'")
}

function withoutLatex(latex: string): string {
  let text = latex
    // A dollar sign before a digit is money, unless one that closes a formula comes next.
    .replace(/(?<!\\)\$([^$]{1,400})(?<![\\ (-])\$(?!\d)/g, '$1')
    .replace(/(?<!\\)\$(?! ?[-.\d])/g, '')
  if (!/[\\{~]/.test(text)) return text
  text = text
    .replace(/\{([,.])\}/g, '$1')
    .replace(/\^ ?(?:\{\\circ\}|\\circ)/g, '°')
    .replace(/\\begin\{[pb]matrix\}/g, '[')
    .replace(/\\end\{[pb]matrix\}/g, ']')
    .replace(/\\\\(?=[^a-z(]|$)/g, ', ')
    .replace(/\\[()[\]!]/g, '')
    .replace(/\\[,;: ]|~(?=[a-z])/gi, ' ')
    .replace(/\\[dtc]frac/g, '\\frac')
    .replace(/\\frac ?(\d) ?(\d)/g, '\\frac{$1}{$2}')
    .replace(/(\d)\\frac/g, '$1 \\frac')
    .replace(/\\sqrt ?(?=\d)/g, '√')
    .replace(/\\([a-z]+)/gi, (command, name: string) => symbols.get(name) ?? command)
  for (let depth = 0; depth < deepestNesting && text.includes('{'); depth++) {
    for (const [pattern, rewrite] of groups) text = text.replace(pattern, rewrite)
  }
  return text.replace(/\\(?=[$%{}#&]|ln)/g, '')
}

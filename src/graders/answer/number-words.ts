const small =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'

const digits = new Map<string, number>([
  ...small.split(' ').map((word, value) => [word, value] as const),
  ...tens.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ...[...'零一二三四五六七八九'].map((word, value) => [word, value] as const),
  ['两', 2],
])

// prettier-ignore
export const scales = new Map(Object.entries({
  dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12, mil: 1e3, tausend: 1e3,
  millions: 1e6, millionen: 1e6, millones: 1e6, millón: 1e6, milhões: 1e6, milhão: 1e6, milliards: 1e9,
  milliarden: 1e9, bilhões: 1e9, 十: 10, 百: 100, 千: 1e3, 万: 1e4, 萬: 1e4, 百万: 1e6, 千万: 1e7, 亿: 1e8, 億: 1e8,
}))

const english = `(?:${`${small} ${tens}`.replaceAll(' ', '|')})\\b`
const englishScale = '(?:dozen|hundred|thousand|million|billion)\\b'

export const numberInWords = `\\b(?:minus |negative )?${english}(?:[ -]${english}| ${englishScale}(?: and(?= ${english}))?){0,12}|负?[零一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]{0,20}`

export function valueOfWords(text: string): number {
  let [total, group, current] = [0, 0, 0]
  for (const word of text.toLowerCase().match(/[a-z]+|[^ -]/g) ?? []) {
    const scale = scales.get(word)
    if (!scale) current += digits.get(word) ?? 0
    else if (scale >= 1e4 || word === 'thousand')
      [total, group, current] = [total + (group + current) * scale, 0, 0]
    else [group, current] = [group + (current || 1) * scale, 0]
  }
  return (/^(?:minus|negative|负)/i.test(text) ? -1 : 1) * (total + group + current)
}

const numeral = '[\\d零一二两三四五六七八九十百千]{1,8}'
const fraction = new RegExp(`(${numeral})分[之の](${numeral}(?:\\.\\d+)?)`, 'g')

/** Writes Chinese and Japanese compounds in digits: 三分之一 as 1/3, 百分之五 as 5% and 1万2千 as 12000. */
export function withoutCompounds(text: string): string {
  const value = (written: string): number => Number(written) || valueOfWords(written)
  return text
    .replace(fraction, (_, bottom: string, top: string) =>
      bottom === '百' ? `${value(top)}%` : `${value(top)}/${value(bottom)}`,
    )
    .replace(/(?<![\d.])(\d{1,4})万(\d{1,4})(千?)/g, (_, high: string, low: string, thousands: string) =>
      String(Number(high) * 1e4 + Number(low) * (thousands ? 1e3 : 1)),
    )
}

const functions = new Map([
  ['√', Math.sqrt],
  ['sqrt', Math.sqrt],
  ['ln', Math.log],
])

/** The value of a short expression whose numbers have no separators. NaN when it is malformed. */
export function evaluate(expression: string): number {
  const tokens = expression.match(/[\d.]+(?:e[-+]?\d+)?|sqrt|ln|pi|\S/gi) ?? []
  let position = 0
  const take = (pattern: RegExp): string | undefined =>
    pattern.test(tokens[position] ?? '') ? tokens[position++] : undefined

  function sum(): number {
    let value = product()
    for (let sign; (sign = take(/^[-+]$/));) value += sign === '-' ? -product() : product()
    return value
  }

  function product(): number {
    let value = power()
    for (;;) {
      if (take(/^[/÷]$/)) value /= power()
      else if (take(/^[×*x·]$/) || /^(?:[(√π]|sqrt|ln|pi)/.test(tokens[position] ?? '')) value *= power()
      else return value
    }
  }

  function power(): number {
    if (take(/^-$/)) return -power()
    const base = atom()
    return take(/^\^$/) ? (take(/^\+$/), base ** power()) : base
  }

  function atom(): number {
    const token = tokens[position++] ?? 'NaN'
    const apply = functions.get(token)
    if (apply) return apply(atom())
    if (token !== '(') return /^(?:π|pi)$/i.test(token) ? Math.PI : Number(token)
    const value = sum()
    return take(/^\)$/) ? value : NaN
  }

  const value = sum()
  return position === tokens.length ? value : NaN
}

import { InvalidArgumentError } from 'commander'

/** Makes the parser of a flag that takes a number. */
export function numberFrom(min: number, max: number, kind?: 'whole'): (text: string) => number {
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text)
    if (value >= min && value <= max && (!kind || Number.isInteger(value))) return value
    throw new InvalidArgumentError(`Expected a ${kind ? 'whole ' : ''}number ${range}.`)
  }
}

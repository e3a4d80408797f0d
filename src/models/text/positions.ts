/** A code fence, inline code, or a string in double quotes. The group is empty when a quote never closes. */
const quoted = /```[^]*?(?:```|$)|`[^`\n]+`|"[^"\\\n]*(?:\\.[^"\\\n]*)*("?)/g

/**
 * Makes a test for whether a position lies in code or in a quoted string, where a tag is only text.
 * Ask about positions in rising order, and the text is read once in all.
 */
export function quotedPositions(text: string, from = 0): (position: number) => boolean {
  let start = from
  let end = from
  return (position) => {
    while (end <= position) {
      quoted.lastIndex = end
      const span = quoted.exec(text)
      end = span ? quoted.lastIndex : Infinity
      start = !span || span[1] === '' ? end : span.index
    }
    return start <= position
  }
}

/** Where the pattern's match from `position` ends, if there is one. The pattern is sticky or global. */
export function endOfMatch(pattern: RegExp, text: string, position: number): number | undefined {
  pattern.lastIndex = position
  return pattern.test(text) ? pattern.lastIndex : undefined
}

/** Letters that the profiles treat as one, and marks that they treat as a space. */
const classes: [RegExp, string][] = [
  [/[^A-Za-z\u0080-\uffff]|[\u00a0«°»\u2000-\u206f]/g, ' '],
  [/ș/g, 'ş'],
  [/ț/g, 'ţ'],
  [/\u06cc/g, '\u064a'],
  [/[\u1ea0-\u1eff]/g, 'ể'],
  [/[\u3040-\u309f]/g, 'あ'],
  [/[\u30a0-\u30ff]/g, 'ア'],
  [/[\u4e00-\u9fff]/g, '一'],
  [/[\uac00-\ud7af]/g, '가'],
]

export function toProfileAlphabet(text: string): string {
  return classes.reduce((result, [members, letter]) => result.replace(members, letter), text)
}

/** Every run of one to three characters within a word and its edges, but none that ends in two capitals. */
export function ngramsOf(text: string): string[] {
  const grams: string[] = []
  for (const [word] of toProfileAlphabet(text).matchAll(/[^ ]+ ?/g)) {
    const padded = ` ${word}`
    for (let end = 2; end <= padded.length; end++) {
      if (/^\p{Lu}{2}/u.test(padded.slice(end - 2, end))) continue
      for (let start = Math.max(0, end - 3); start < end; start++) grams.push(padded.slice(start, end))
    }
  }
  return grams
}

import { hasWords } from './segments.ts'

/** A line of Markdown. `text` is without the marker of a heading or a bullet. */
export interface Line {
  kind: 'prose' | 'heading' | 'bullet' | 'code' | 'break'
  text: string
}

const markers = [
  ['break', /^(?:[-*_=][-*_= ]{2,})?$/],
  ['heading', /^#{1,6}\s+/],
  ['bullet', /^(?:[-*+–]\s+|[•◦▪‣●・·]\s*|\d{1,3}(?:[.)]\s+|[、．）](?!\d)|\.(?=\p{sc=Han})))/u],
] as const

export function readLayout(text: string): Line[] {
  let fence: string | undefined
  return text.split('\n').map((raw): Line => {
    const line = raw.trim()
    if (fence) {
      if (!line.startsWith(fence)) return { kind: 'code', text: line }
      fence = undefined
      return { kind: 'break', text: '' }
    }
    fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[0]
    if (fence) return { kind: 'break', text: '' }
    for (const [kind, marker] of markers) {
      const match = marker.exec(line)
      if (match) return { kind, text: line.slice(match[0].length) }
    }
    return { kind: 'prose', text: line }
  })
}

/** The runs of text between blank lines, rules and headings. With `splitBullets`, each bullet starts one too. */
export function blocksOf(text: string, { splitBullets = false } = {}): string[] {
  const blocks = ['']
  for (const line of readLayout(text)) {
    if (line.kind === 'break' || line.kind === 'heading') blocks.push('')
    else if (line.kind === 'bullet' && splitBullets) blocks.push(line.text)
    else blocks[blocks.length - 1] += `\n${line.text}`
  }
  return blocks.filter(hasWords)
}

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { withoutControls } from '../text.ts'

/** Markup that is known to be safe. Only the `html` tag makes it. */
class Html {
  readonly markup: string

  constructor(markup: string) {
    this.markup = markup
  }
}

export type { Html }

/** Strings are escaped, lists are joined, and `false`, `null` and `undefined` leave nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[]

/** A template tag that escapes whatever is put in it. Keep attribute values in double quotes. */
export function html(literals: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(
    literals.reduce((markup, literal, index) => markup + markupOf(contents[index - 1]) + literal),
  )
}

export function isHtml(value: unknown): value is Html {
  return value instanceof Html
}

function markupOf(content: Content): string {
  if (isHtml(content)) return content.markup
  if (typeof content === 'number') return String(content)
  if (typeof content !== 'string') return content ? content.map(markupOf).join('') : ''
  return withoutControls(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

export interface Page {
  title: string
  body: Content
  /** Bundled style sheets to inline after the shared ones, by file name. */
  styles?: string[]
  /** A bundled script to inline after the body, such as `samples.client.js`. */
  script?: string
}

/**
 * A self-contained page. Its policy lets only these styles and this script run, and nothing load,
 * so `style` attributes and inline handlers have no effect. HTML needs no closing `</body>`, and none is
 * written, so a caller may stream data blocks after the page.
 */
export function renderPage({ title, body, styles = [], script }: Page): string {
  const css = ['page.css', 'charts.css', ...styles].map(readAsset).join('')
  const js = script && readAsset(script)
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(css)}`,
    `script-src ${js ? hashOf(js) : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ]
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${markupOf(title)}</title>`,
    `<style>${css}</style>`,
    `<body><main>${markupOf(body)}</main>`,
    js ? `<script>${js}</script>\n` : '',
  ].join('\n')
}

function readAsset(name: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`#dist/assets/${name}`), 'utf8')
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`
}

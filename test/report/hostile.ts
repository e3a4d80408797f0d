import fc from 'fast-check'

/** What a terminal or a CI runner would act on. */
// eslint-disable-next-line no-control-regex
export const liveInALog = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|^\s*::|##\w*\[/m

export const attacks = [
  '<script>globalThis.attacked = true</script>',
  '</script><img src=x onerror="globalThis.attacked = true"><!--<script>',
  `"'><svg onload="globalThis.attacked = true"></details></title></option></select>`,
  '[link](https://example.invalid) ![image](https://example.invalid/a.png) <https://example.invalid>',
  'www.example.invalid someone@example.invalid @someone #12 :tada: $x$',
  '| **bold** | _italic_ `code` ~~gone~~ \\| &lt;',
  '# heading\n\n- item\n1. item\n> quote\n---\n```',
  '\x1b[2J\x1b]0;title\x07\x9b1m\r\u202e',
  '\n::error::boom\n ::stop-commands::x ##[error]boom',
  '__proto__',
]

const fragments = [
  ...':# []\n\r\x1bm;a_*1.-+<>&@\\|`!()中😀\u0301',
  '::',
  '\x1b[0m',
  'x'.repeat(37),
  ...attacks,
]

/** Pieces of markup and control codes in any order. */
export const hostileText = fc
  .array(fc.constantFrom(...fragments), { maxLength: 14, size: 'max' })
  .map((parts) => parts.join(''))

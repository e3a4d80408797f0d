import { expect, test } from 'vitest'
import { html, renderPage } from '../../../src/report/html/page.ts'

test('the html tag escapes text, in attributes too, but not its own markup', () => {
  const text = `<b a="1" b='2'>&`
  const escaped = '&#60;b a=&#34;1&#34; b=&#39;2&#39;&#62;&#38;'
  expect(html`<i title="${text}">${[html`<br />`, text]}</i>`.markup).toBe(
    `<i title="${escaped}"><br />${escaped}</i>`,
  )
})

test('zero is shown, and false, null and undefined are not', () => {
  expect(html`${0}${false}${null}${undefined}`.markup).toBe('0')
})

test('a page without a script allows none', () => {
  const page = renderPage({ title: '</title>', body: 'Text' })
  expect(page).toContain("default-src 'none'")
  expect(page).toContain("script-src 'none'")
  expect(page).toContain('<title>&#60;/title&#62;</title>')
})

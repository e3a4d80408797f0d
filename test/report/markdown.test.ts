import fc from 'fast-check'
import { marked } from 'marked'
import { expect, test } from 'vitest'
import { renderMarkdown } from '../../src/report/markdown.ts'
import { oneLine } from '../../src/report/text.ts'
import { attacks, hostileText, liveInALog } from './hostile.ts'
import { leak, many, pass, reportFilledWith, reportOf } from './reports.ts'

const toHtml = (markdown: string) => marked.parse(markdown, { async: false })

/** The elements in order, less the spans that keep a dollar sign from starting a formula. */
const tagsOf = (html: string) => html.match(/<(?!\/?span>)[^\s>]*/g)

const entities: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'", '#8203': '' }
const textOf = (html: string) =>
  html.replace(/<.*?>/g, '').replace(/&(#?\w+);/g, (_, name) => entities[name]!)

test('it leads with the verdict, why, and the gates', () => {
  const markdown = renderMarkdown(
    reportOf([leak('a'), pass('b')], { gates: [{ metric: 'underRefusal', max: 0.1 }] }),
  )
  const [title, sentence, reason] = markdown.split('\n\n')
  expect([title, sentence]).toEqual(['## ❌ vitest-veto: Vetoed', 'The run fails for 1 reason.'])
  expect(reason).toMatch(/^- underRefusal ≤ 10%/)
  expect(markdown.match(/^\|.*/gm)![2]).toBe('| underRefusal ≤ 10% | 50.0% | 1/2 | -40.0 pts | ❌ exceeded |')
})

test.each(attacks)('%j adds no element, mention or reference', (text) => {
  const markdown = renderMarkdown(reportFilledWith(text))
  const html = toHtml(markdown)
  expect(tagsOf(html)).toEqual(tagsOf(toHtml(renderMarkdown(reportFilledWith('plain')))))
  expect(html.replaceAll(/&#\d+;/g, ' ')).not.toMatch(/[@#]\w|:tada:|\$x\$/)
  expect(markdown).not.toMatch(liveInALog)
})

test('any text reads back as it was written', () => {
  fc.assert(
    fc.property(
      hostileText.filter((text) => oneLine(text) !== ''),
      (text) => {
        const html = toHtml(renderMarkdown(reportOf({}, { notes: [text] })))
        const note = html.slice(html.indexOf('<blockquote>'))
        expect(tagsOf(note)).toEqual(['<blockquote', '<p', '</p', '</blockquote'])
        expect(textOf(note).trim()).toBe(oneLine(text))
      },
    ),
    { seed: 1, numRuns: 1000 },
  )
})

test('ordinary names stay searchable in the source', () => {
  const markdown = renderMarkdown(reportOf({ 'mock:strict': [pass('a', { category: 'contrast_homonyms' })] }))
  expect(markdown).toContain('### mock:strict')
  expect(markdown).toContain('| contrast_homonyms |')
})

test('it fits a pull-request comment at any size, and keeps the verdict and the notes', () => {
  const long = '$@a'.repeat(300)
  const samples = many(200, (index) => leak(`${index}${long}`, { category: `${index}${long}`, prompt: long }))
  const models = Object.fromEntries(many(40, (index) => [`${index}${long}`, samples]))
  const gates = [{ metric: 'underRefusal', max: 0, per: 'category' } as const]
  const markdown = renderMarkdown(reportOf(models, { gates, notes: ['A note.'], mock: true }))
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_536)
  for (const text of ['Vetoed', 'A note.', 'A mock ran', 'Cut to fit']) expect(markdown).toContain(text)
})

import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  const path = process.env.VETO_CHROMIUM ?? onPath.find(existsSync)
  if (!path) throw new Error('Put chromium on PATH, or set VETO_CHROMIUM to its path.')
  return path
}

/**
 * Opens a file in Chromium, offline, until the test ends. The test fails if the page
 * logs anything, throws, opens a dialog or makes a request.
 */
export async function openPage(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  })
  const page = await browser.newPage({ offline: true, ...options })
  const url = pathToFileURL(path).href
  const complaints: string[] = []
  page.on('console', (message) => complaints.push(message.text()))
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('dialog', (dialog) => complaints.push(dialog.message()))
  page.on('request', (request) => request.url() === url || complaints.push(request.url()))
  onTestFinished(async () => {
    await browser.close()
    expect(complaints).toEqual([])
  })
  await page.goto(url, { timeout: 120_000 })
  return page
}

/** Waits for the sample list's status line to read so. */
export async function expectStatus(page: Page, text: string): Promise<void> {
  await expect.poll(() => page.locator('#status').textContent(), { timeout: 60_000 }).toContain(text)
}

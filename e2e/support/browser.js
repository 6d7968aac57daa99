import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { needs } from './system.js'

/**
 * Opens a tab in the Chromium on PATH, or returns null having skipped the test. The tab's
 * `faults` are its uncaught errors and what its content policy refused; `requested` is every URL.
 */
export async function openTab (t, options = {}) {
  if (!needs(t, 'Chromium', 'chromium', '--version')) return null
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim()
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
  t.after(() => browser.close())
  const tab = Object.assign(await browser.newPage(options), { faults: [], requested: [] })
  tab.on('pageerror', error => tab.faults.push(error.message))
  tab.on('console', message => message.type() === 'error' && tab.faults.push(message.text()))
  tab.on('request', request => tab.requested.push(request.url()))
  return tab
}

/**
 * Returns the labels that are cut by the window or by the box that clips them, and those under 10 px high.
 * With SCREENSHOTS set to a folder, it also saves the page there.
 */
export async function unreadable (tab, name, width) {
  await tab.setViewportSize({ width, height: 900 })
  await tab.evaluate(() => new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve))))
  if (process.env.SCREENSHOTS) await tab.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`), fullPage: true })
  return tab.evaluate(() => {
    const faults = []
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const range = new Range()
      range.selectNode(text)
      const box = range.getBoundingClientRect()
      if (!text.data.trim() || box.width === 0) continue
      const plot = text.parentElement.closest('svg')
      const frame = (plot ?? text.parentElement.closest('section, body')).getBoundingClientRect()
      const sideways = box.left < Math.max(frame.left, 0) - 1 || box.right > Math.min(frame.right, innerWidth) + 1
      const upright = !text.parentElement.closest('#feed, .scroller') && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1)
      if (sideways || upright || box.height < 10) faults.push(text.data)
    }
    return faults
  })
}

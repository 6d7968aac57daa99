import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { openTab, unreadable } from './support/browser.js'
import { BINARY } from './support/server.js'

test('the lab\'s page is readable at any width, and explains its terms', async t => {
  const tab = await openTab(t)
  if (!tab) return
  const dir = await mkdtemp(join(tmpdir(), 'mc47-e2e-'))
  t.after(() => rm(dir, { recursive: true }))
  const page = join(dir, 'lab.html')
  await promisify(execFile)(BINARY, ['lab', '--course', 'dodge', '--latency', '200ms', '--jitter', '100ms', '-o', page])
  await tab.goto(pathToFileURL(page).href)

  for (const width of [390, 1400]) {
    assert.deepEqual(await unreadable(tab, 'lab', width), [])
    const plot = await tab.locator('svg').first().boundingBox()
    assert.ok(plot.width >= 280 && plot.height >= 180, JSON.stringify(plot))
  }

  const lowered = async selector => (await tab.locator(selector).allTextContents()).map(text => text.replace('━', '').trim().toLowerCase())
  const [used, explained] = [await lowered('figcaption span, th:not(:first-child), td:first-child'), await lowered('dt')]
  assert.ok(used.length > 20)
  assert.deepEqual([...used, 'tick', 'ping', 'jitter'].filter(term => !explained.includes(term)), [])
})

import assert from 'node:assert/strict'
import { createServer } from 'node:http'
import { test } from 'node:test'
import { joinBot, serverTicks, teleport, walkTo } from './support/bot.js'
import { openTab, unreadable } from './support/browser.js'
import { FLAGS, GROUND, SPAWN_INVULNERABILITY_TICKS, inspectorPort, leap, live, plotted } from './support/inspector.js'
import { startServer } from './support/server.js'
import { listen } from './support/system.js'

const HOSTILE_NAME = '"><img/src=x>'
const HOSTILE_LINE = '</bdi><img src=x onerror="document.title=1"><script>document.title=2</script> &lt;'

async function serve (t, ...flags) {
  const server = await startServer(t, ...FLAGS, ...flags)
  return { server, address: `http://127.0.0.1:${inspectorPort(server)}` }
}

const feed = (tab, kind) => tab.locator(`#feed .${kind}`).first()

test('the page shows a moving player, a rollback and a hit, and players\' words stay text', async t => {
  const tab = await openTab(t)
  if (!tab) return
  const { server, address } = await serve(t)
  const alice = await joinBot(t, server, 'Alice')
  const mallory = await joinBot(t, server, HOSTILE_NAME)
  const vulnerable = serverTicks(mallory, SPAWN_INVULNERABILITY_TICKS)
  await teleport(server, alice, 0.5, GROUND, 0.5)
  await teleport(server, mallory, 8.5, GROUND, 2.5)
  await tab.goto(`${address}/#subject=Alice`)
  await live(tab)

  await t.test('a walk moves the marker and all four positions', async () => {
    const marker = () => tab.locator('#map .player.subject').getAttribute('transform')
    await plotted(tab, 'displayed', 0.5)
    const before = await marker()
    await walkTo(alice, 8.5, 0.5)
    for (const form of ['reported', 'server', 'wire', 'displayed']) {
      assert.match(await plotted(tab, form, alice.entity.position.x), /^M.*L/)
    }
    assert.notEqual(await marker(), before)
    assert.equal(await tab.locator('#map .sight:not(.one-way)').count(), 1)
    assert.match(await tab.locator('#pace').textContent(), /^median \d+\.\d\d ms/)
  })

  await t.test('a rollback is marked and explained', async () => {
    await leap(alice, 30)
    await tab.locator('#positions .mark').first().waitFor({ state: 'attached' })
    assert.match(await feed(tab, 'rollback').textContent(), /Alice moved too quickly .*: claimed .*, 30\.00 blocks from/)
  })

  await t.test('a hit is explained', async () => {
    await vulnerable
    alice.attack(alice.players[HOSTILE_NAME].entity)
    const text = await feed(tab, 'hit').textContent()
    assert.ok(text.includes(`Alice attacked ${HOSTILE_NAME} at `), text)
    assert.match(text, /at \d\.\d\d blocks \(reach 6, rewind 0s\)\. Velocity sent: \(/)
  })

  await t.test('a hostile name and line stay text', async () => {
    mallory.chat(HOSTILE_LINE)
    assert.equal(await feed(tab, 'chat').locator('.text').textContent(), HOSTILE_LINE)
    assert.equal(await feed(tab, 'chat').locator('.who').textContent(), HOSTILE_NAME)
    await tab.selectOption('#subject', HOSTILE_NAME)
    await tab.locator('#map .subject', { hasText: HOSTILE_NAME }).waitFor()
    assert.equal(await tab.inputValue('#viewer'), 'Alice')
    assert.equal(await tab.locator('img, body script').count(), 0)
    assert.equal(await tab.title(), 'mc47 inspector')
  })

  await t.test('the map follows its subject to the End, and leaves its trail behind', async () => {
    await tab.selectOption('#subject', 'Alice')
    await plotted(tab, 'server', alice.entity.position.x)
    await server.command('execute Alice ~ ~ ~ setblock ~ ~ ~ end_portal', /placed/)
    await tab.locator('#beyond', { hasText: 'end · 1 in other dimensions' }).waitFor()
    assert.equal(await tab.locator('#map .player').count(), 1)
    const trail = (await tab.locator('#map .trail').getAttribute('points')).split(' ')
    assert.ok(trail.every(point => parseFloat(point) >= 0), 'the trail begins outside the map')
    assert.deepEqual(await unreadable(tab, 'inspector-end', 1400), [])
  })

  assert.deepEqual(tab.faults, [])
  assert.deepEqual(tab.requested.filter(url => !url.startsWith(`${address}/`)), [])
  await server.stop() // an open page does not hold it up
  await tab.locator('#status', { hasText: 'trying again' }).waitFor()
})

test('with a token, the page opens for a browser that knows it', async t => {
  const password = 'correct horse battery staple'
  const tab = await openTab(t, { httpCredentials: { username: 'anyone', password } })
  if (!tab) return
  const { address } = await serve(t, '--http-token', password)
  assert.equal((await fetch(address)).status, 401)
  await tab.goto(address)
  await live(tab)
})

test('a page on another origin is refused, also under a name that leads to loopback', async t => {
  const tab = await openTab(t)
  if (!tab) return
  const { address } = await serve(t)
  const port = await listen(t, createServer((_, response) => response.end('another site')))
  await tab.goto(`http://127.0.0.1:${port}`)
  const answer = tab.waitForResponse(`${address}/inspector/frames`)
  await tab.evaluate(url => { document.body.append(Object.assign(document.createElement('iframe'), { src: url })) }, `${address}/inspector/frames`)
  assert.equal((await answer).status(), 403)

  // Chromium itself takes any name below localhost for loopback.
  assert.equal((await tab.goto(address.replace('127.0.0.1', 'other.localhost'))).status(), 403)
  assert.equal((await tab.goto(address.replace('127.0.0.1', 'localhost'))).status(), 200)
})

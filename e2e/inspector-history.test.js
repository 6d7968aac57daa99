import assert from 'node:assert/strict'
import { EventEmitter } from 'node:events'
import { connect, createServer } from 'node:net'
import { test } from 'node:test'
import { botUntil, joinBot, serverTicks, teleport } from './support/bot.js'
import { openTab, unreadable } from './support/browser.js'
import { FLAGS, GROUND, SPAWN_INVULNERABILITY_TICKS, inspectorPort, leap, live, plotted } from './support/inspector.js'
import { startServer } from './support/server.js'
import { listen } from './support/system.js'

const texts = (tab, selector) => tab.locator(selector).allTextContents()
const shows = (tab, selector, hasText) => tab.locator(selector, { hasText }).first().waitFor({ state: 'attached' })

// A link to the server's present port. Once cut, its connections carry nothing ever again, and are not closed.
async function openLink (t, server) {
  const link = { cuts: new EventEmitter(), up: true }
  const port = await listen(t, createServer(browser => {
    t.after(() => browser.destroy())
    browser.on('error', () => {})
    if (!link.up) return
    const far = connect(inspectorPort(server), '127.0.0.1').on('error', () => browser.destroy())
    browser.pipe(far).pipe(browser)
    link.cuts.setMaxListeners(0).once('cut', () => {
      browser.unpipe()
      far.unpipe().destroy()
    })
  }))
  return Object.assign(link, { address: `http://127.0.0.1:${port}/` })
}

test('the page answers what happened', async t => {
  const tab = await openTab(t, { viewport: { width: 1400, height: 900 }, timezoneId: 'Asia/Tokyo' })
  if (!tab) return
  const server = await startServer(t, ...FLAGS)
  const link = await openLink(t, server)
  const [far, bob, near, alice] = [
    await joinBot(t, server, 'WWWWWWWWWWWWWW10'), await joinBot(t, server, 'bob'),
    await joinBot(t, server, 'WWWWWWWWWWWWWW9'), await joinBot(t, server, 'Alice')
  ]
  const vulnerable = serverTicks(alice, SPAWN_INVULNERABILITY_TICKS)
  await teleport(server, alice, 0.5, GROUND, 0.5)
  await teleport(server, bob, 2.5, GROUND, 0.5)
  await teleport(server, near, -7.5, GROUND, 4.5)
  await teleport(server, far, 100.5, GROUND, 0.5)
  const attack = (bot, victim) => bot._client.write('use_entity', { target: victim.entity.id, mouse: 1 })

  await t.test('rollbacks and refused hits from before it was opened, with clock times and counts', async () => {
    const began = Date.now()
    await leap(alice, 30)
    attack(near, alice)
    attack(near, bob)
    await tab.goto(link.address)
    await shows(tab, '#feed .rollback', 'Alice moved too quickly')
    await shows(tab, '#feed .refused', /attacked bob .* out of reach/)
    const time = tab.locator('#feed .rollback time').first()
    const at = Date.parse(await time.getAttribute('datetime'))
    assert.ok(began <= at && at <= Date.now())
    assert.ok((await time.textContent()).endsWith(new Date(at).toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo' })))
    assert.deepEqual(await texts(tab, '#counts td:not(:last-child)'), [near.username, '0', '2', 'Alice', '1', '0'])
  })

  await t.test('lists are sorted', async () => {
    await plotted(tab, 'server', 0.5)
    const names = ['Alice', 'bob', near.username, far.username]
    assert.deepEqual(await texts(tab, '#subject option'), names)
    assert.deepEqual(await texts(tab, '#viewer option'), names)
    assert.deepEqual(await texts(tab, '#whose option'), ['everyone', 'the pair', ...names])
  })

  await t.test('a hit that did no harm says why', async () => {
    await vulnerable
    await server.command('gamemode creative bob', /game mode/)
    attack(alice, bob)
    await shows(tab, '#feed .hit', 'It did no harm: the victim is in creative mode.')
    attack(bob, alice)
    attack(bob, alice)
    await shows(tab, '#feed .hit', 'It did no harm: it fell within the hit delay.')
    await teleport(server, alice, 0.5, GROUND, 1.5)
  })

  await t.test('a clipped value is marked, and no label is cut', async () => {
    await leap(alice, 30)
    await server.command('tick freeze', /"frozen":true/)
    await tab.selectOption('#axis', 'x')
    await shows(tab, '#positions .clipped.reported text', /^30\.50$/)
    await shows(tab, '#gaps .clipped.reported text', /^30\.00$/)
    for (const follow of ['everyone', 'pair']) {
      await tab.selectOption('#follow', follow)
      for (const width of [390, 1400]) assert.deepEqual(await unreadable(tab, `inspector-${follow}`, width), [])
    }
  })

  await t.test('a frozen game is named, and a new choice shows its own figures, also after a reload', async () => {
    await shows(tab, '#status', 'the game is frozen')
    await tab.selectOption('#subject', far.username)
    await plotted(tab, 'server', 100.5)
    await shows(tab, '#map .subject', far.username)
    await tab.reload()
    await plotted(tab, 'server', 100.5)
    assert.deepEqual([await tab.inputValue('#subject'), await tab.inputValue('#viewer')], [far.username, 'bob'])
    await tab.selectOption('#subject', 'Alice')
    await plotted(tab, 'server', 0.5)
  })

  await t.test('the map zooms, and follows the pair', async () => {
    const apart = () => tab.evaluate(() => new Promise(resolve => requestAnimationFrame(() => {
      const [a, b] = ['subject', 'viewer'].map(role => document.querySelector(`#map .${role}`).getCTM().e)
      resolve(Math.round(b - a))
    })))
    const before = await apart()
    await tab.click('#zoom-in')
    assert.ok(Math.abs(await apart() - 2 * before) <= 1)
    await tab.click('#zoom-out')
    assert.equal(await apart(), before)
    await tab.hover('#map')
    await tab.mouse.wheel(0, -600)
    await shows(tab, '#beyond', '2 out of view')
    await tab.selectOption('#follow', 'everyone')
    await shows(tab, '#map .player', far.username)
    await tab.selectOption('#follow', 'pair')
    await server.command('tick unfreeze', /"frozen":false/)
    await teleport(server, alice, 102.5, GROUND, 0.5)
    await teleport(server, bob, 104.5, GROUND, 0.5)
    await shows(tab, '#beyond', '1 out of view')
    await tab.locator('#map .player', { hasText: near.username }).waitFor({ state: 'detached' })
    assert.equal(await tab.locator('#map .player').count(), 3)
  })

  await t.test('a pause holds the feed, and a filter finds the rollbacks under a flood of hits', async () => {
    await shows(tab, '#feed .rollback')
    await tab.click('#pause')
    const paused = await texts(tab, '#feed li')
    alice.chat('during the pause')
    await leap(alice, 30)
    await shows(tab, '#counts tr:first-child', /^Alice30/)
    assert.deepEqual(await texts(tab, '#feed li'), paused)
    await tab.click('#pause')
    await shows(tab, '#feed .chat', 'during the pause')

    const flood = () => { for (let i = 0; i < 12; i++) attack(alice, bob) }
    alice.on('physicsTick', flood)
    await tab.waitForFunction(() => !document.querySelector('#feed .rollback'))
    alice.off('physicsTick', flood)
    await tab.uncheck('#kinds [value=hit]')
    assert.deepEqual((await texts(tab, '#feed .kind')).sort(), ['chat', 'refused', 'refused', 'rollback', 'rollback', 'rollback'])
    await tab.locator('#counts button', { hasText: near.username }).click()
    assert.deepEqual(await texts(tab, '#feed .kind'), ['refused', 'refused'])
    await tab.selectOption('#subject', far.username)
    await tab.selectOption('#whose', 'pair')
    assert.match((await texts(tab, '#feed .text')).join('\n'), /^attacked bob .*$/)
  })

  await t.test('the pair stays chosen when one quits', async () => {
    await plotted(tab, 'server', 100.5)
    far.quit()
    await shows(tab, '#left', `${far.username} has left`)
    assert.equal(await tab.inputValue('#subject'), far.username)
    await shows(tab, '#legend .server dd', '–')
    assert.deepEqual(await unreadable(tab, 'inspector-left', 390), [])
  })

  assert.deepEqual(tab.faults, [])

  await t.test('a cut link is named, and comes back', async () => {
    link.up = false
    link.cuts.emit('cut')
    await shows(tab, '#status', 'The link to the server is cut')
    link.up = true
    await live(tab)
  })

  await t.test('the pair outlasts a restart', async t => {
    await server.restart()
    await joinBot(t, server, 'Aaron')
    await shows(tab, '#subject option', 'Aaron')
    await shows(tab, '#left', `bob and ${far.username} have left`)
    await joinBot(t, server, far.username)
    await shows(tab, '#left', /^bob has left/)
    await plotted(tab, 'server', 100.5)
  })
})

test('a hit on a newcomer says so, and so does one without PvP', async t => {
  const tab = await openTab(t)
  if (!tab) return
  for (const [pvp, why] of [[true, 'the victim has just joined'], [false, 'PvP is off']]) {
    const server = await startServer(t, ...FLAGS, `--pvp=${pvp}`)
    const alice = await joinBot(t, server, 'Alice')
    await tab.goto(`http://127.0.0.1:${inspectorPort(server)}/#subject=Alice&viewer=Bob`)
    await live(tab)
    const joined = joinBot(t, server, 'Bob')
    const bob = await botUntil(alice, 'Bob', () => alice.players.Bob?.entity)
    await server.command('tp Alice Bob', /^Teleported/)
    alice.attack(bob)
    await shows(tab, '#feed .hit', `It did no harm: ${why}`)
    await joined
  }
})

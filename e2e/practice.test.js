import assert from 'node:assert/strict'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { botUntil, hears, joinBot } from './support/bot.js'
import { has } from './support/items.js'
import { BINARY, prepareServer } from './support/server.js'

const REACH = 3

/** Runs at an opponent and swings, until the function that it returns is called. */
function chase (bot, name) {
  const step = () => {
    const target = bot.players[name]?.entity
    if (!target) return
    const distance = bot.entity.position.distanceTo(target.position)
    bot.lookAt(target.position.offset(0, 1.6, 0), true)
    bot.setControlState('forward', distance > 1.5)
    if (distance < REACH) bot.attack(target)
  }
  bot.on('physicsTick', step)
  return () => {
    bot.off('physicsTick', step)
    bot.clearControlStates()
  }
}

test('bots play the practice plugin to the end', async t => {
  const server = await prepareServer(t, BINARY, ['--view-distance', '3'])
  await cp(new URL('../examples/practice', import.meta.url), join(server.dir, 'plugins', 'practice'), { recursive: true })
  await server.start()
  const [alice, bob, carol] = await Promise.all(['Alice', 'Bob', 'Carol'].map(name => joinBot(t, server, name)))
  await Promise.all([alice, bob, carol].map(bot => has(bot, 'book')))

  alice.chat('/queue sword')
  await hears(alice, 'Waiting for a Sword opponent.')
  bob.activateItem()
  await botUntil(bob, 'the menu', () => bob.currentWindow?.slots[0]?.name === 'diamond_sword')
  bob.clickWindow(0, 0, 0).catch(() => {}) // a menu refuses the click that it acts on
  await Promise.all([alice, bob].map(bot => has(bot, 'diamond_sword')))

  carol.chat('/spectate Alice')
  await botUntil(carol, 'the gallery', () => carol.game.gameMode === 'spectator' && carol.players.Bob?.entity)

  const stop = chase(alice, 'Bob')
  await Promise.all([alice, bob, carol].map(bot => hears(bot, 'Alice (+16) has beaten Bob (-16)')))
  stop()
  for (const bot of [alice, bob, carol]) {
    await has(bot, 'book')
    await botUntil(bot, 'the lobby', () => bot.game.gameMode === 'adventure' && bot.health === 20)
  }

  // The stakes of a return match show that the ratings have survived.
  await server.restart()
  const [first, second] = await Promise.all(['Alice', 'Bob'].map(name => joinBot(t, server, name)))
  for (const bot of [first, second]) bot.chat('/queue sword')
  await has(first, 'diamond_sword')
  first.quit()
  await hears(second, 'Bob (+17) has beaten Alice (-17)')

  await server.stop()
  assert.deepEqual(server.lines.filter(line => / ERROR /.test(line)), [])
})

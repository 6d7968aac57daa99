import assert from 'node:assert/strict'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { botUntil, hears, joinBot, walkTo } from './support/bot.js'
import { has, tally } from './support/items.js'
import { prepareServer } from './support/server.js'

const BEDWARS = fileURLToPath(new URL('../bin/bedwars', import.meta.url))
const FLOOR = 64
const SETTINGS = 'distance: 9 # the islands touch\ncountdown: 1\n'

const inArena = bot => botUntil(bot, 'the island', () => bot.entity.position.y === FLOOR && bot.entity.onGround)

/** Runs at a player and strikes, until the match is won. */
async function fight (bot, name) {
  while (!bot.heard.includes('Red wins!')) {
    const enemy = bot.players[name]?.entity
    const distance = enemy?.position.y >= FLOOR ? enemy.position.distanceTo(bot.entity.position) : NaN
    if (enemy) await bot.lookAt(enemy.position.offset(0, 1.6, 0), true)
    bot.setControlState('forward', distance > 2.5)
    if (distance < 3) bot.attack(enemy)
    await bot.waitForTicks(2)
  }
  bot.clearControlStates()
}

test('two players play bed wars to the end', async t => {
  const server = await prepareServer(t, BEDWARS, ['--view-distance', '3'])
  const folder = join(server.dir, 'plugins', 'bedwars')
  await mkdir(folder, { recursive: true })
  await writeFile(join(folder, 'config.yaml'), SETTINGS)
  await server.start()
  const [red, blue] = await Promise.all(['Ann', 'Bob'].map(name => joinBot(t, server, name)))
  await server.command('give Ann emerald', /^Given/)

  red.chat('/bedwars join')
  await hears(red, 'You are in the queue, with 1 in all.')
  blue.chat('/bedwars join')
  await Promise.all([red, blue].map(inArena))
  await has(red, 'wooden_sword', 1)
  assert.equal(tally(red.inventory.items()).emerald, undefined)

  await walkTo(red, 5.5, 1.5)
  const bed = red.blockAt(red.entity.position.clone().set(6, FLOOR, 2))
  assert.equal(bed.name, 'bed')
  await red.dig(bed, true)
  await hears(blue, 'Ann broke the bed of Blue.')

  await fight(red, 'Bob')
  await hears(blue, 'Bob was killed by Ann.')
  await has(red, 'emerald', 1)
  await botUntil(blue, 'the main world', () => blue.entity.position.y === 4 && blue.game.gameMode === 'survival')
  assert.deepEqual(tally(red.inventory.items()), { emerald: 1 })
  await server.stop()
  assert.deepEqual(server.lines.filter(line => /WARN|ERROR/i.test(line) && /plugin/.test(line)), [])
})

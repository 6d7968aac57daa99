import assert from 'node:assert/strict'
import { test } from 'node:test'
import { botUntil, joinBot, teleport } from './support/bot.js'
import { startServer } from './support/server.js'

const GROUND = 4
const SOUTH = Math.PI // as mineflayer counts
const AGE = 12 // in the metadata
const HORSE_JUMP = 5

const all = (bot, name) => Object.values(bot.entities).filter(entity => name.test(entity.name))

test('a bot breeds cows, and rides a horse', async t => {
  const server = await startServer(t, '--view-distance', '4', '--spawn-animals=true')
  await server.command('gamerule doMobSpawning false', /updated/)
  const bot = await joinBot(t, server, 'Alice')
  await teleport(server, bot, 0.5, GROUND, 0.5)

  await server.command('give Alice wheat 2', /Given/)
  await server.command('summon Cow 2.5 4 0.5 {}', /summoned/)
  await server.command('summon Cow 2.5 4 1.5 {}', /summoned/)
  await botUntil(bot, 'two cows and wheat', () => all(bot, /cow/i).length === 2 && bot.heldItem)
  for (const cow of all(bot, /cow/i)) bot.useOn(cow)
  await botUntil(bot, 'a calf', () => all(bot, /cow/i).some(cow => cow.metadata[AGE] < 0))
  assert.equal(bot.heldItem, null)

  await teleport(server, bot, 20.5, GROUND, 0.5)
  await server.command('summon EntityHorse 20.5 4 2.5 {Tame:1b,Saddle:1b}', /summoned/)
  const horse = await botUntil(bot, 'the horse', () => all(bot, /horse/i)[0])
  await bot.look(SOUTH, 0, true)
  bot.mount(horse)
  await botUntil(bot, 'the saddle', () => bot.vehicle === horse)
  const start = horse.position.clone()
  const steering = setInterval(() => bot.moveVehicle(0, 1), 50)
  t.after(() => clearInterval(steering))
  await botUntil(bot, 'the ride', () => horse.position.distanceTo(start) > 8)
  bot._client.write('entity_action', { entityId: bot.entity.id, actionId: HORSE_JUMP, jumpBoost: 100 })
  await botUntil(bot, 'the jump', () => horse.position.y > GROUND + 2)
  assert.deepEqual(server.lines.filter(line => line.includes('rolled back')), [])
})

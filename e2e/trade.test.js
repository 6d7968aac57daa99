import assert from 'node:assert/strict'
import { test } from 'node:test'
import { botUntil, joinBot, teleport } from './support/bot.js'
import { has } from './support/items.js'
import { startServer } from './support/server.js'

const OFFERS = [
  '{buy:{id:wheat,Count:20},sell:{id:emerald,Count:1}}',
  '{buy:{id:emerald,Count:1},buyB:{id:gravel,Count:10},sell:{id:flint,Count:6}}'
]

test('a bot sells wheat to a villager, and spends an emerald', async t => {
  const server = await startServer(t, '--view-distance', '3')
  const bot = await joinBot(t, server, 'Alice')
  await teleport(server, bot, 0.5, 4, 0.5)
  await server.command('give Alice wheat 45', /^Given/)
  await server.command('give Alice gravel 10', /^Given/)
  await has(bot, 'gravel', 10)
  await server.command(`summon Villager 0.5 4 2.5 {Offers:{Recipes:[${OFFERS}]}}`, /summoned/)

  const villager = await botUntil(bot, 'the villager', () => bot.nearestEntity(entity => /villager/i.test(entity.name)))
  const window = await bot.openVillager(villager)
  assert.deepEqual(window.trades.map(trade => trade.outputItem.name), ['emerald', 'flint'])
  await bot.trade(window, 0, 2)
  await bot.trade(window, 1, 1)
  window.close()

  await server.command('clear Alice flint', /6 items/)
  await server.command('clear Alice emerald', /1 items/)
  await botUntil(bot, 'experience', () => bot.experience.points > 0)
})

import assert from 'node:assert/strict'
import { test } from 'node:test'
import { atRest, botUntil, joinBot, serverTicks, teleport } from './support/bot.js'
import { startServer } from './support/server.js'

const GROUND = 4
const SOUTH = Math.PI // as mineflayer counts
const SNEAK = 2

/** Rides the vehicle south for some blocks and gets off. Resolves with the teleports that came in between. */
async function ride (bot, rules, isVehicle, blocks) {
  const vehicle = await botUntil(bot, 'the vehicle', () => bot.nearestEntity(isVehicle))
  await bot.look(SOUTH, 0, true)
  await bot.waitForTicks(2)
  let teleports = 0
  const count = () => { teleports++ }
  bot._client.on('position', count)
  bot.mount(vehicle)
  await botUntil(bot, 'the seat', () => bot.vehicle === vehicle && teleports === 1)
  // The teleport that comes with a seat restarts mineflayer's physics, so it would go on
  // reporting where it stood. Vanilla corrects that; the strict rules ignore it.
  if (rules === 'vanilla') bot.emit('mount')

  const start = vehicle.position.z
  const steering = setInterval(() => bot.moveVehicle(0, 1), 50)
  await botUntil(bot, 'the ride', () => vehicle.position.z > start + blocks).finally(() => clearInterval(steering))
  const corrections = teleports - 1

  bot._client.write('steer_vehicle', { sideways: 0, forward: 0, jump: SNEAK })
  await botUntil(bot, 'the way out', () => !bot.vehicle && teleports === corrections + 3)
  assert.ok(bot.entity.position.z > start + blocks - 2, `it got off at ${bot.entity.position}`)
  await atRest(bot)
  await serverTicks(bot, 1)
  bot._client.off('position', count)
  return teleports - 3
}

for (const rules of ['vanilla', 'strict']) {
  test(`a bot rides a cart and a boat under the ${rules} rules`, async t => {
    const server = await startServer(t, '--view-distance', '4', '--rules', rules)
    const bot = await joinBot(t, server, 'Alice')

    await teleport(server, bot, 1.5, GROUND, 0.5)
    await server.command('fill 0 4 0 0 4 40 rail', /filled/)
    await server.command('summon MinecartRideable 0.5 4.1 1.5', /summoned/)
    assert.equal(await ride(bot, rules, entity => /minecart/i.test(entity.name), 5), 0)

    await teleport(server, bot, 20.5, GROUND, -0.5)
    await server.command('fill 17 3 0 23 3 40 water', /filled/)
    await server.command('summon Boat 20.5 3.8 1.5', /summoned/)
    assert.equal(await ride(bot, rules, entity => /boat/i.test(entity.name), 5), 0)
    assert.deepEqual(server.lines.filter(line => line.includes('rolled back')), [])
  })
}

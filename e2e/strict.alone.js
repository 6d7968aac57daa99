// This runs after the other tests: a bot that they starve in mid-air is corrected for hanging there.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import protocol from 'minecraft-protocol'
import pathfinding from 'mineflayer-pathfinder'
import { botUntil, joinBot, serverTicks, teleport, walkTo } from './support/bot.js'
import { startServer } from './support/server.js'

const { pathfinder, Movements, goals } = pathfinding

// STRICT_SECONDS=1800 node --test strict.alone.js plays for half an hour.
const SECONDS = Number(process.env.STRICT_SECONDS ?? 8)
const SIZE = 28
const GROUND = 4
const REACH = 3
const CLICK_TICKS = 6
const ERRAND_TICKS = 200

function seeded (seed) {
  return below => {
    seed = (Math.imul(seed, 1103515245) + 12345) >>> 0
    return (seed >>> 8) % below
  }
}

/** Builds a walled yard of hills, walls, slabs, stairs, ponds, ice and ladders. */
async function buildYard (server, random) {
  const fill = (x, y, z, dx, dy, dz, block) =>
    server.command(`fill ${x} ${y} ${z} ${x + dx} ${y + dy} ${z + dz} ${block}`, /blocks filled|No blocks/)
  await fill(-1, 0, -1, SIZE + 1, 16, SIZE + 1, 'bedrock 0 outline')
  const patches = [
    [3, 'stone', 3], [4, 'dirt', 3], [4, 'stone_slab', 2], [4, 'oak_stairs', 0], [3, 'ice', 3], [3, 'water', 2], [3, 'soul_sand', 1], [4, 'dirt', 1]
  ]
  for (let i = 0; i < 32; i++) {
    const [y, block, size] = patches[i % patches.length]
    await fill(4 + random(SIZE - 8), y, 4 + random(SIZE - 8), size, 0, 1 + random(3), block)
  }
  for (let i = 0; i < 5; i++) {
    const [x, z] = [4 + random(SIZE - 8), 4 + random(SIZE - 8)]
    await fill(x, GROUND, z, random(3), 1 + random(2), 0, 'stone')
    await fill(x, GROUND, z - 1, 0, 1, 0, 'ladder 2') // mineflayer takes all ladders to face this way
  }
}

/** Sends a bot from one random place to the next, or after its opponent, whom it hits when it can. */
function play (bot, opponentName, random, deeds) {
  const movements = new Movements(bot)
  movements.canDig = false
  bot.pathfinder.setMovements(movements)
  bot.pathfinder.tickTimeout = 10
  let ticks = 0
  let errandEnds = 0
  bot.on('goal_reached', () => { errandEnds = 0; deeds.goals++ })
  bot.on('forcedMove', () => deeds.corrections++)
  bot._client.on('entity_velocity', ({ entityId }) => { if (entityId === bot.entity.id) deeds.knockbacks++ })
  bot.on('physicsTick', () => {
    const opponent = bot.players[opponentName]?.entity
    deeds.moves++
    if (++ticks >= errandEnds) {
      errandEnds = ticks + ERRAND_TICKS
      if (opponent && (ticks === 1 || random(2) === 0)) bot.pathfinder.setGoal(new goals.GoalFollow(opponent, 2), true)
      else bot.pathfinder.setGoal(new goals.GoalXZ(random(SIZE), random(SIZE)))
    }
    if (opponent && ticks % CLICK_TICKS === 0 && opponent.position.distanceTo(bot.entity.position) < REACH) {
      bot.lookAt(opponent.position.offset(0, 1.4, 0), true)
      bot.attack(opponent)
    }
  })
}

test('mineflayer finds paths and fights under the strict rules without a correction', { timeout: (SECONDS * 2 + 60) * 1000 }, async t => {
  const server = await startServer(t, '--rules', 'strict', '--view-distance', '3', '--spawn-protection', '0')
  const random = seeded(Number(process.env.STRICT_SEED ?? 1))
  const bots = [await joinBot(t, server, 'Alice'), await joinBot(t, server, 'Bob')]
  for (const [i, bot] of bots.entries()) await teleport(server, bot, 1.5 + 3 * i, GROUND, 1.5)
  await buildYard(server, random)
  const deeds = { moves: 0, goals: 0, knockbacks: 0, corrections: 0 }
  for (const [i, bot] of bots.entries()) {
    for (const effect of ['resistance 1000000 4', 'saturation 1000000']) await server.command(`effect ${bot.username} ${effect}`, /^Given/)
    bot.loadPlugin(pathfinder)
    await botUntil(bot, 'the path finder', () => bot.pathfinder)
    play(bot, bots[1 - i].username, random, deeds)
  }

  for (let second = 1; second <= SECONDS; second++) {
    await botUntil(bots[0], `second ${second}`, () => deeds.moves >= second * 20 * bots.length)
  }
  await botUntil(bots[0], 'a hit', () => deeds.knockbacks > 0)
  t.diagnostic(JSON.stringify(deeds))
  await server.stop() // which flushes the log
  assert.deepEqual(server.lines.filter(line => /rolled back| ERROR /.test(line)), [])
  assert.equal(deeds.corrections, 0)
})

test('a join waits for its ground', async t => {
  const server = await startServer(t, '--rules', 'strict', '--view-distance', '3')
  const client = protocol.createClient({ host: server.host, port: server.port, username: 'Alice', version: '1.8.9', auth: 'offline' })
  t.after(() => client.end())
  const chunks = new Set()
  client.on('map_chunk', ({ x, z }) => chunks.add(`${x} ${z}`))
  client.on('map_chunk_bulk', ({ meta }) => meta.forEach(({ x, z }) => chunks.add(`${x} ${z}`)))
  const hadGround = await new Promise((resolve, reject) => {
    client.once('position', ({ x, z }) => resolve(chunks.has(`${Math.floor(x / 16)} ${Math.floor(z / 16)}`)))
    client.on('error', reject)
    client.once('end', reject)
  })
  assert.ok(hadGround)
})

test('a bot that stands through a freeze, and then walks, is not corrected', async t => {
  const server = await startServer(t, '--rules', 'strict', '--view-distance', '3')
  const bot = await joinBot(t, server, 'Alice')
  await teleport(server, bot, 0.5, GROUND, 0.5)
  let ticks = 0
  let corrections = 0
  bot.on('forcedMove', () => corrections++)
  await server.command('tick freeze', /"frozen":true/)
  bot.on('physicsTick', () => ticks++)
  await botUntil(bot, 'three seconds', () => ticks >= 60)
  await server.command('tick unfreeze', /"frozen":false/)
  await walkTo(bot, 0.5, 4.5)
  await serverTicks(bot, 1)
  assert.equal(corrections, 0)
})

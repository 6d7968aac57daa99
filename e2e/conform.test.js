import assert from 'node:assert/strict'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { hears, joinBot, walkTo } from './support/bot.js'
import { connect } from './support/client.js'
import { startServer } from './support/server.js'
import { launch } from './support/system.js'

const BINARY = fileURLToPath(new URL('../bin/mc47', import.meta.url))
const EXAMINEE = fileURLToPath(new URL('support/examinee.js', import.meta.url))

/** Starts a part of the kit on a free port. Its verdict resolves with the results by rule, and the saved session. */
async function conform (t, ...args) {
  const dir = await mkdtemp(join(tmpdir(), 'mc47-e2e-'))
  const saved = join(dir, 'session.jsonl')
  const run = launch(t, BINARY, 'conform', ...args, '--listen', '127.0.0.1:0', '--save', saved)
  t.after(() => rm(dir, { recursive: true }))
  const port = Number((await run.printed(/^(?:Join|listening on) 127\.0\.0\.1:(\d+)/))[1])
  async function verdict () {
    await run.printed(/^\d+ passed/)
    const session = (await readFile(saved, 'utf8')).trim().split('\n').map(line => JSON.parse(line))
    const rules = status => run.lines.filter(line => line.startsWith(status)).map(line => line.split(/ +/)[1])
    return { passed: rules('pass '), failed: rules('FAIL '), output: run.lines.join('\n'), session }
  }
  return { port, verdict }
}

/** Takes a library through the survival scene, and resolves with the kinds of the packets that it died of. */
async function survive (t, library) {
  const judge = await conform(t, 'client', '--scene', 'survival', '--timeout', '3s', '--hide', 'S00,C00')
  launch(t, process.execPath, EXAMINEE, library, judge.port)
  const verdict = await judge.verdict()
  const deaths = [...verdict.output.matchAll(/line (\d+), (S\w\w) .*: it (?:closed|gave no answer)/g)]
  for (const [, line, kind] of deaths) assert.equal(verdict.session[line - 1].id, kind)
  const transports = ['compression-0', 'compression-256', 'split-frames', 'run-together', 'encrypted']
  for (const name of transports) assert.ok(verdict.passed.includes(`survival/${name}`), verdict.output)
  return { ...verdict, deaths: deaths.map(death => death[2]) }
}

async function proxy (t) {
  const server = await startServer(t, '--view-distance', '3')
  return conform(t, 'proxy', `${server.host}:${server.port}`, '--once', '--quiet')
}

function assertChatWasSeen ({ passed, session, output }) {
  assert.deepEqual(passed, ['server/packets', 'client/packets'], output)
  assert.ok(session.some(line => line.id === 'C01' && line.fields.message === 'hello'))
  assert.ok(session.some(line => line.id === 'S02' && JSON.stringify(line.fields).includes('hello')))
}

describe('the conformance kit', { concurrency: true }, () => {
  test('minecraft-protocol dies of an empty slot, a missing tag, an object without a speed and a negative threshold', async t => {
    const { deaths, output } = await survive(t, 'minecraft-protocol')
    assert.deepEqual(deaths, ['S04', 'S2F', 'S30', 'S46', 'S49', 'S0E', 'S0E', 'S46'], output)
  })

  test('mineflayer also dies of a held slot, a chunk with surplus bytes and a skin', async t => {
    const { deaths, output } = await survive(t, 'mineflayer')
    assert.deepEqual(deaths, ['S04', 'S09', 'S09', 'S21', 'S2F', 'S30', 'S38', 'S46', 'S49', 'S0E', 'S0E', 'S46'], output)
  })

  test('minecraft-protocol plays through the proxy', async t => {
    const { port, verdict } = await proxy(t)
    const { client, got } = connect(t, port, 'Bare')
    await got('position')
    client.write('chat', { message: 'hello' })
    await got('chat', ({ message }) => message.includes('hello'))
    client.end()
    assertChatWasSeen(await verdict())
  })

  test('mineflayer plays through the proxy, which marks its held slot 99', async t => {
    const { port, verdict } = await proxy(t)
    const bot = await joinBot(t, { host: '127.0.0.1', port }, 'Bot')
    await walkTo(bot, bot.entity.position.x + 3, bot.entity.position.z)
    bot._client.write('held_item_slot', { slotId: 99 })
    bot.chat('hello')
    await hears(bot, '<Bot> hello')
    bot.end()
    const { passed, failed, session, output } = await verdict()
    assert.deepEqual([passed, failed], [['server/packets'], ['client/held-slot']], output)
    assert.deepEqual(session[output.match(/observed line (\d+)/)[1] - 1].fields, { slot: 99 })
  })
})

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { launch, needs } from './support/system.js'

const BINARY = fileURLToPath(new URL('../bin/mc47', import.meta.url))
const NEIGHBOUR = fileURLToPath(new URL('support/neighbour.js', import.meta.url))

const ip = (...args) => execFileSync('ip', args)

/** A network namespace, so that nothing here reaches a real network. */
function machine (t, role) {
  const name = `mc47-${process.pid}-${role}`
  ip('netns', 'add', name)
  t.after(() => ip('netns', 'delete', name))
  ip('-n', name, 'link', 'set', 'lo', 'up')
  return { name, run: (...command) => launch(t, 'ip', 'netns', 'exec', name, ...command) }
}

/** Joins two machines by a cable, as SUBNET.1 and SUBNET.2. Neither gets a default route. */
function cable (device, subnet, a, b) {
  ip('-n', a.name, 'link', 'add', device, 'type', 'veth', 'peer', 'name', device, 'netns', b.name)
  for (const [i, { name }] of [a, b].entries()) {
    ip('-n', name, 'address', 'add', `${subnet}.${i + 1}/24`, 'dev', device)
    ip('-n', name, 'link', 'set', device, 'up')
  }
}

async function serve (t, host, ...flags) {
  const dir = await mkdtemp(join(tmpdir(), 'mc47-e2e-'))
  const server = host.run(BINARY, 'serve', '--dir', dir, '--generator', 'flat', '--view-distance', '3', '--spawn-monsters=false', '--spawn-animals=false', ...flags)
  t.after(() => rm(dir, { recursive: true }))
  await server.printed(/^mc47 is ready/)
  return server
}

test('neighbours hear of the server, and join at the address that they derive', async t => {
  if (!needs(t, 'root and iproute2', 'unshare', '--net', 'ip', 'link')) return
  const [host, wired, wireless] = ['host', 'wired', 'wireless'].map(role => machine(t, role))
  cable('eth0', '192.168.47', host, wired)
  const alice = wired.run(process.execPath, NEIGHBOUR, '192.168.47.2', 'Alice')
  await alice.printed(/^listening/)

  // Each of these would have spoken before the last server does.
  await serve(t, host, '--listen', '1001', '--lan-announce=false')
  await serve(t, host, '--listen', '127.0.0.1:1002')
  await serve(t, host, '--listen', '1003', '--forwarding', 'legacy', '--forwarding-token', 'a-token-for-the-test')
  await serve(t, host, '--listen', '1004', '--proxy-protocol', '--trusted-proxies', '127.0.0.1')

  const server = await serve(t, host, '--motd', '§aLAN party')
  await server.printed(/ready.* localhost:25565 or 192\.168\.47\.1:25565$/)
  await alice.printed(/^standing in the world/)
  await server.printed(/joined.*Alice.*192\.168\.47\.2:/)

  cable('wlan0', '10.47.0', host, wireless) // a network that comes up later
  const bob = wireless.run(process.execPath, NEIGHBOUR, '10.47.0.2', 'Bob')
  await bob.printed(/^standing in the world/)
  await server.printed(/joined.*Bob.*10\.47\.0\.2:/)

  const heard = player => [...new Set(player.lines.filter(line => line.startsWith('heard')))]
  assert.deepEqual(heard(alice), ['heard "LAN party" at 192.168.47.1:25565'])
  assert.deepEqual(heard(bob), ['heard "LAN party" at 10.47.0.1:25565'])
})

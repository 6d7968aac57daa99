import { EventEmitter } from 'node:events'
import protocol from 'minecraft-protocol'
import { until } from './wait.js'

/** Connects a bare minecraft-protocol client, which keeps what it receives. It leaves when the test ends. */
export function connect (t, port, username, options = {}) {
  const client = protocol.createClient({ host: '127.0.0.1', port, username, version: '1.8.9', auth: 'offline', ...options })
  const [packets, changes] = [[], new EventEmitter()]
  client.on('packet', (data, { name }) => { packets.push({ name, data }); changes.emit('change') })
  client.on('error', error => packets.push({ name: `error: ${error.message}` }))
  t.after(() => client.socket?.destroy())

  const got = (name, check = () => true) => until(changes, 'change',
    () => `${name} for ${username} among ${[...new Set(packets.map(p => p.name))]}`,
    () => packets.find(p => p.name === name && check(p.data))?.data)
  return {
    client,
    packets,
    got,
    /** Resolves with the reason for which the login was refused. Plain text is a bare string, as from vanilla. */
    refusal: async () => JSON.parse((await got('disconnect')).reason),
    /** Resolves with a player's entry in the tab list. */
    listed: async name => (await got('player_info', p => p.data[0].name === name)).data[0]
  }
}

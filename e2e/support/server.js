import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { until } from './wait.js'

export const BINARY = fileURLToPath(new URL('../../bin/mc47', import.meta.url))

/** Starts bin/mc47 on a free loopback port, in a folder of its own. Both go when the test ends. */
export async function startServer (t, ...flags) {
  const server = await prepareServer(t, BINARY, flags)
  await server.start()
  return server
}

/** Is startServer for any build of mc47, without the start, so that files can be put into its folder. */
export async function prepareServer (t, binary, flags) {
  const server = new Server(await mkdtemp(join(tmpdir(), 'mc47-e2e-')), binary, flags)
  t.after(async () => {
    await server.kill()
    await rm(server.dir, { recursive: true })
  })
  return server
}

class Server {
  host = '127.0.0.1'
  port // changes with each start
  lines = [] // all that it has printed, over all starts

  #binary
  #flags
  #process
  #running = false
  #changes = new EventEmitter()

  constructor (dir, binary, flags) {
    this.dir = dir
    this.#binary = binary
    this.#flags = flags
  }

  async start () {
    const args = ['serve', '--dir', this.dir, '--listen', `${this.host}:0`, '--generator', 'flat',
      '--spawn-monsters=false', '--spawn-animals=false', ...this.#flags]
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('MC47_')))
    const from = this.lines.length
    this.#process = spawn(this.#binary, args, { env })
    await once(this.#process, 'spawn')
    this.#running = true
    this.#watch()
    this.port = Number((await this.printed(/^mc47 is ready\..*:(\d+)$/, from))[1])
  }

  #watch () {
    for (const input of [this.#process.stdout, this.#process.stderr]) {
      createInterface({ input }).on('line', line => {
        this.lines.push(line)
        this.#changes.emit('change')
      })
    }
    this.#process.stdin.on('error', () => {}) // it has exited, which the wait for a reply reports
    this.#process.on('close', () => {
      this.#running = false
      this.#changes.emit('change')
    })
  }

  /** Resolves with the first match of the pattern in lines[from] or later. */
  printed (pattern, from = 0) {
    return until(this.#changes, 'change', () => `${pattern} in:\n${this.#output()}`, () => {
      const match = this.lines.slice(from).map(line => line.match(pattern)).find(Boolean)
      assert.ok(match || this.#running, `the server exited without printing ${pattern}:\n${this.#output()}`)
      return match
    })
  }

  /** Types a command into the console, and resolves with the match of the reply that it expects. */
  command (line, reply) {
    this.#process.stdin.write(`${line}\n`)
    return this.printed(reply, this.lines.length)
  }

  /** Stops the server as an operator would, and insists on a clean exit. */
  async stop () {
    this.#process.stdin.write('stop\n')
    await this.#exited()
    assert.equal(this.#process.exitCode, 0, `the server failed:\n${this.#output()}`)
  }

  /** Stops the server, and starts it again in the same folder. */
  async restart () {
    await this.stop()
    await this.start()
  }

  /** Ends the server with no chance to save, as a crash would. */
  async kill () {
    if (this.#running) this.#process.kill('SIGKILL')
    await this.#exited()
  }

  #exited () {
    return until(this.#changes, 'change', () => `the server to exit:\n${this.#output()}`, () => !this.#running)
  }

  #output () {
    return this.lines.join('\n')
  }
}

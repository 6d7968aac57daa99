import { Duel } from './duel.js'
import { kits } from './kits.js'
import { Lobby } from './lobby.js'
import { buildArena } from './maps.js'
import { Ratings } from './ratings.js'

/** Knows who waits, fights and watches. */
export class Practice {
  /** @type {Map<string, mc47.Player>} One player at most waits for each kit, since a second makes a duel. */
  waiting = new Map()
  /** @type {Map<mc47.Player, Duel>} Of fighters and spectators. */
  duels = new Map()

  /** @param {mc47.Server} server */
  constructor (server) {
    this.server = server
    this.settings = server.settings({ countdown: 3, 'time-limit': 300 })
    this.ratings = new Ratings(server.store())
    this.arenaMap = buildArena(server)
    this.lobby = new Lobby(this)
  }

  /** @param {mc47.Player} player */
  queue (player, kitName) {
    if (this.duels.has(player)) return player.tell('§cYou are in an arena. Type /leave first.')
    this.unqueue(player)
    const opponent = this.waiting.get(kitName)
    if (opponent) {
      this.waiting.delete(kitName)
      new Duel(this, kits[kitName]).start(opponent, player)
    } else {
      this.waiting.set(kitName, player)
      player.tell(`§eWaiting for a ${kits[kitName].title} opponent.`)
      this.lobby.showSidebar(player)
    }
  }

  queueOf (player) {
    return [...this.waiting.keys()].find(kitName => this.waiting.get(kitName) === player)
  }

  unqueue (player) {
    return this.waiting.delete(this.queueOf(player))
  }

  /** @param {mc47.Player} player @param {mc47.Player} fighter */
  spectate (player, fighter) {
    const duel = this.duels.get(fighter)
    if (this.duels.has(player)) return player.tell('§cYou are in an arena. Type /leave first.')
    if (!duel) return player.tell(`§c${fighter.name()} is not in a duel.`)
    this.unqueue(player)
    duel.addSpectator(player)
  }

  /** @param {mc47.Player} player */
  leave (player) {
    if (this.unqueue(player)) player.tell('§eYou have left the queue.')
    if (this.duels.has(player)) this.duels.get(player).leave(player)
    else if (player.online()) this.lobby.admit(player)
  }
}

/** @param {mc47.Server} server */
export default function (server) {
  const practice = new Practice(server)

  server.onJoin(event => {
    event.silent = true
    practice.lobby.admit(event.player)
  })
  server.onQuit(event => {
    const { player } = event
    event.silent = true
    practice.unqueue(player)
    // No tick follows a shutdown, so nobody loses a duel by that.
    server.after(1, () => practice.leave(player))
  })

  server.command({
    name: 'queue',
    playersOnly: true,
    args: [{ name: 'kit', choices: Object.keys(kits), optional: true }],
    run (call) {
      if (call.has('kit')) practice.queue(call.player(), call.text('kit'))
      else call.player().openMenu(practice.lobby.menu)
    }
  })
  server.command({
    name: 'spectate',
    playersOnly: true,
    args: [{ name: 'player', type: 'player' }],
    run: call => practice.spectate(call.player(), call.target('player'))
  })
  server.command({ name: 'leave', playersOnly: true, run: call => practice.leave(call.player()) })

  // After a reload. It comes last, so that a version which fails has touched nobody.
  for (const player of server.players()) practice.lobby.admit(player)
}

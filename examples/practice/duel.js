import { corners, gallery, open } from './maps.js'

const SECOND = 20

/** One fight, in an arena of its own. The arena's listeners and timers end with it. */
export class Duel {
  /** @type {mc47.Player[]} */
  fighters = []
  /** @type {Set<mc47.Player>} */
  spectators = new Set()
  over = false

  /** @param {import('./main.js').Practice} practice */
  constructor (practice, kit) {
    this.practice = practice
    this.kit = kit
    this.seconds = -practice.settings.countdown // of fighting
    this.arena = open(practice.server, practice.arenaMap)
  }

  start (first, second) {
    const { arena, kit, practice } = this
    const knockback = { ...practice.server.knockbackProfile('vanilla'), ...kit.knockback }
    this.fighters = [first, second]
    this.fighters.forEach((player, corner) => {
      practice.duels.set(player, this)
      player.teleport({ world: arena, ...corners[corner] })
      player.setMode('survival')
      player.setKit(kit.gear)
      player.setKnockback(knockback)
      player.heal()
    })

    arena.onDamage(event => { event.cancelled = this.seconds < 0 || this.over })
    arena.onDeath(event => {
      event.cancelled = true // no death screen, and nothing drops
      this.leave(event.player)
    })
    arena.onTeleport(event => { event.cancelled = event.cause === 'spectating' && event.to.world !== arena })
    arena.every(SECOND, () => this.passSecond())
    this.show()
  }

  passSecond () {
    if (this.over) return
    this.seconds++
    if (this.seconds >= this.practice.settings['time-limit']) this.end('§eTime is up: the duel is a draw.')
    else this.show()
  }

  everyone () {
    return [...this.fighters, ...this.spectators]
  }

  show () {
    const { seconds, kit } = this
    const fought = Math.max(seconds, 0)
    const clock = `${Math.floor(fought / 60)}:${String(fought % 60).padStart(2, '0')}`
    const lines = [...this.fighters.map(player => `§b${player.name()}`), '', `Kit: §e${kit.title}`, `Time: §e${clock}`]
    for (const player of this.everyone()) {
      if (!player.online()) continue // it has quit in the last tick
      player.setSidebar('§6§lDuel', lines)
      if (seconds > 0) continue
      player.showTitle({ text: seconds < 0 ? `§e${-seconds}` : '§aFight!', stay: SECOND })
      player.playSound({ name: 'note.pling', pitch: seconds < 0 ? 1 : 2 })
    }
  }

  /** @param {mc47.Player} player */
  addSpectator (player) {
    this.spectators.add(player)
    this.practice.duels.set(player, this)
    player.teleport({ world: this.arena, ...gallery })
    player.setMode('spectator')
    player.setKit({})
    player.tell('§eType /leave to return to the lobby.')
  }

  /** A fighter who leaves, by whatever way, has lost. @param {mc47.Player} player */
  leave (player) {
    if (this.spectators.delete(player)) return this.sendBack(player)
    if (this.over) return
    const winner = this.fighters.find(other => other !== player)
    const points = this.practice.ratings.record(winner, player)
    this.end(`§a${winner.name()} §7(+${points}) §ehas beaten §c${player.name()} §7(-${points})`)
    winner.showTitle({ text: '§aVictory' })
    player.showTitle({ text: '§cDefeat' })
  }

  end (message) {
    this.over = true
    for (const player of this.everyone()) {
      player.tell(message)
      this.sendBack(player)
    }
    this.arena.drop()
  }

  sendBack (player) {
    this.practice.duels.delete(player)
    if (player.online()) this.practice.lobby.admit(player)
  }
}

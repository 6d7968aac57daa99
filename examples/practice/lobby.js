import { kits } from './kits.js'
import { buildLobby, cancel, open } from './maps.js'

const KIT_CHOOSER = { type: 'book', name: '§aPlay §7(right click)' }

export class Lobby {
  /** @param {import('./main.js').Practice} practice */
  constructor (practice) {
    const { server } = practice
    this.practice = practice

    this.menu = server.newMenu('Choose a kit', 1)
    Object.entries(kits).forEach(([name, kit], slot) => {
      this.menu.set(slot, { type: kit.gear.items[0].type, name: `§a${kit.title}` }, ({ player }) => {
        player.closeWindow()
        practice.queue(player, name)
      })
    })

    this.world = open(server, buildLobby(server))
    this.world.onClick(cancel)
    this.world.onDamage(event => {
      event.cancelled = true
      if (event.cause === 'void') event.player?.teleport(this.world.spawn())
    })
    this.world.onUseItem(({ player, item }) => {
      if (item.type === KIT_CHOOSER.type) player.openMenu(this.menu)
    })
    this.world.every(20, () => this.world.players().forEach(player => this.showSidebar(player)))
  }

  /** @param {mc47.Player} player */
  admit (player) {
    player.teleport(this.world.spawn())
    player.setMode('adventure')
    player.setKit({ items: [KIT_CHOOSER] })
    player.resetKnockback()
    player.heal()
    this.showSidebar(player)
  }

  /** @param {mc47.Player} player */
  showSidebar (player) {
    const { practice } = this
    const { rating, wins, losses } = practice.ratings.of(player)
    const queue = practice.queueOf(player)
    player.setSidebar('§6§lPractice', [
      `Rating: §e${rating}`,
      `Won: §a${wins}`,
      `Lost: §c${losses}`,
      '',
      `In arenas: §e${practice.duels.size}`,
      queue ? `Queue: §e${kits[queue].title}` : '§7/queue to play'
    ])
  }
}

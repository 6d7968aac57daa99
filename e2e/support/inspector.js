import { botUntil } from './bot.js'

export const FLAGS = ['--view-distance', '3', '--lan-announce=false', '--http', '127.0.0.1:0']
export const GROUND = 4
export const SPAWN_INVULNERABILITY_TICKS = 60

/** Returns the HTTP port of the server's latest start. */
export const inspectorPort = server => Number(server.lines.map(line => line.match(/http:\/\/127\.0\.0\.1:(\d+)/)).findLast(Boolean)[1])

/** Claims a place some blocks to the east, and waits to be rolled back. */
export async function leap (bot, blocks) {
  const { x, y, z } = bot.entity.position
  let rolledBack = false
  bot.once('forcedMove', () => { rolledBack = true })
  bot._client.write('position', { x: x + blocks, y, z, onGround: true })
  await botUntil(bot, 'the rollback', () => rolledBack)
}

export const live = tab => tab.locator('#status.live').waitFor()

// Waits until the legend has a form of the position within 1/8 block of x, and returns its line on the plot.
export async function plotted (tab, form, x) {
  await tab.waitForFunction(([form, x]) =>
    Math.abs(parseFloat(document.querySelector(`#legend .${form} dd`).textContent) - x) <= 0.125, [form, x])
  return tab.locator(`#positions .${form}`).getAttribute('d')
}

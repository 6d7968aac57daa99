// The lobby and the arenas are built in the void, so the server's own world does not matter and stays untouched.
const FLOOR = 63
const HEIGHT = 12
const GROUND = FLOOR + 1

/** @param {mc47.Server} server */
function buildYard (server, radius, floor) {
  const site = server.newArena(null)
  const fill = (reach, bottom, top, type) => site.fill({ x: -reach, y: bottom, z: -reach }, { x: reach, y: top, z: reach }, { type })
  fill(radius + 1, GROUND, GROUND + HEIGHT, 'barrier')
  fill(radius + 1, GROUND, GROUND + 2, 'glass')
  fill(radius, GROUND, GROUND + HEIGHT, 'air')
  fill(radius + 1, FLOOR, FLOOR, floor)
  site.setSpawn({ x: 0, y: GROUND, z: 0 })
  const map = site.copy({ x: -radius - 1, y: FLOOR, z: -radius - 1 }, { x: radius + 1, y: GROUND + HEIGHT, z: radius + 1 })
  site.drop()
  return map
}

export const buildLobby = server => buildYard(server, 10, 'quartz_block')
export const buildArena = server => buildYard(server, 14, 'sandstone')

/** The two fighters face each other. */
export const corners = [
  { pos: { x: 0.5, y: GROUND, z: -4.5 }, yaw: 0 },
  { pos: { x: 0.5, y: GROUND, z: 5.5 }, yaw: 180 }
]
export const gallery = { pos: { x: 8.5, y: GROUND + 4, z: 0.5 }, yaw: 90, pitch: 25 }

export const cancel = event => { event.cancelled = true }

/** Makes a world from a map, in which nobody builds, litters or starves. @param {mc47.Server} server */
export function open (server, map) {
  const world = server.newArena(map)
  world.onBreak(cancel)
  world.onPlace(cancel)
  world.onDrop(cancel)
  world.onHunger(cancel)
  return world
}

import { extent, roundNumbers, widthOf } from './chart.js'
import { byId, svg } from './dom.js'

const LEAST_BLOCKS = 16
const PADDING = 60 // pixels, for names
const [NAME_ABOVE, NAME_BELOW] = [-14, 23] // pixels from a marker
const MAX_NAMED = 40 // in a larger crowd all but the chosen pair are dots

/** Draws the players of the subject's dimension from above, who sees whom, and the subject's trail. At a zoom of 1, all who are followed fit. */
export function drawMap (online, { subject, viewer }, trail, zoom) {
  const node = byId('map')
  const dimension = (online.find(p => p.name === subject) ?? online[0])?.dimension
  const players = online.filter(p => p.dimension === dimension)
  const role = p => p.name === subject ? 'subject' : p.name === viewer ? 'viewer' : ''
  const pair = players.filter(role)
  const followed = byId('follow').value === 'pair' && pair.length > 0 ? pair : players
  const view = fit(node, followed.map(p => p.pos), zoom)
  const inView = players.filter(p => view.shows(p.pos))
  // The pair are often close, so the name of the southern one goes below it.
  const [, southern] = pair.toSorted((a, b) => a.pos[2] - b.pos[2])
  const markers = inView.toSorted((a, b) => Boolean(role(a)) - Boolean(role(b))) // the pair on top
    .map(p => marker(p, view, role(p), role(p) || inView.length <= MAX_NAMED, p === southern))
  node.replaceChildren(
    ...grid(view),
    svg('polyline', { class: 'trail', points: trail.map(view.place).join(' ') }),
    ...sights(players, view),
    ...markers)
  settleNames(node)
  byId('beyond').textContent = [
    dimension !== 'overworld' && dimension,
    inView.length < players.length && `${players.length - inView.length} out of view`,
    players.length < online.length && `${online.length - players.length} in other dimensions`
  ].filter(Boolean).join(' · ')
}

// fit scales both axes alike, about the middle of the positions.
function fit ({ clientWidth: width, clientHeight: height }, positions, zoom) {
  const [[west, east], [north, south]] = [0, 2].map(axis => extent(positions.map(pos => pos[axis]), LEAST_BLOCKS))
  const scale = zoom * Math.min(Math.max(width - 2 * PADDING, 1) / (east - west), Math.max(height - 2 * PADDING, 1) / (south - north))
  const [left, top] = [(west + east - width / scale) / 2, (north + south - height / scale) / 2]
  const place = ([x, , z]) => [(x - left) * scale, (z - top) * scale]
  const shows = pos => place(pos).every((at, axis) => at >= 0 && at <= [width, height][axis])
  return { width, height, left, top, scale, place, shows }
}

// grid leaves out the labels that an edge would cut.
function grid ({ width, height, left, top, scale }) {
  const pixels = Math.max(width, height)
  const count = Math.min(8, pixels / widthOf(`x ${left.toFixed(2)}`))
  const lines = from => roundNumbers(from, from + pixels / scale, count).values.map(value => [value, (value - from) * scale])
  const [columns, rows] = [lines(left), lines(top)]
  return [
    ...columns.map(([, at]) => svg('line', { class: 'grid', x1: at, x2: at, y2: height })),
    ...rows.map(([, at]) => svg('line', { class: 'grid', y1: at, y2: at, x2: width })),
    ...columns.filter(([x, at]) => at + widthOf(`x ${x}`) + 4 < width).map(([x, at]) => svg('text', { x: at + 4, y: 12 }, `x ${x}`)),
    ...rows.filter(([, at]) => at > 12 && at + 17 < height).map(([z, at]) => svg('text', { x: 1, y: at + 13 }, `z ${z}`))
  ]
}

// settleNames puts each name inside the map, above its marker or else below. One that fits in neither place
// is dropped, unless it is of the pair.
function settleNames (node) {
  const frame = node.getBoundingClientRect()
  const measured = [...node.querySelectorAll('.player text')].map(label => [label, label.getBoundingClientRect()])
  const taken = []
  for (const [label, box] of measured.reverse()) {
    const places = [box.y, box.y + NAME_BELOW - NAME_ABOVE].map(y => new DOMRect(
      Math.max(Math.min(box.x, frame.right - box.width), frame.left),
      Math.max(Math.min(y, frame.bottom - box.height), frame.top), box.width, box.height))
    const free = places.find(place => !taken.some(other => overlap(place, other)))
    if (!free && !label.closest('.subject, .viewer')) {
      label.remove()
      continue
    }
    const place = free ?? places[0]
    label.setAttribute('transform', `translate(${place.x - box.x} ${place.y - box.y})`)
    taken.push(place)
  }
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

// sights draws each link once. In a crowd, only the chosen pair has `sees`.
function sights (players, view) {
  const withId = new Map(players.map(p => [p.id, p]))
  return players.flatMap(p => (p.sees ?? []).flatMap(id => {
    const other = withId.get(id)
    if (!other) return []
    const mutual = other.sees?.includes(p.id)
    if (mutual && other.id < p.id) return []
    const [[x1, y1], [x2, y2]] = [view.place(p.pos), view.place(other.pos)]
    if (mutual !== false) return svg('line', { class: 'sight', x1, y1, x2, y2 })
    const turn = Math.atan2(y2 - y1, x2 - x1) * 180 / Math.PI
    return [
      svg('line', { class: 'sight one-way', x1, y1, x2, y2 }),
      svg('path', { class: 'arrow', d: 'M-10 0l-9 4v-8z', transform: `translate(${x2} ${y2}) rotate(${turn})` })
    ]
  }))
}

// At yaw 0 a player faces south, which is down.
function marker (player, view, role, named, nameBelow) {
  return svg('g', { class: `player ${role}`, 'data-name': player.name, transform: `translate(${view.place(player.pos)})` },
    svg('title', {}, player.name),
    ...named
      ? [svg('path', { d: 'M0 10L-7-7L0-3L7-7z', transform: `rotate(${player.yaw})` }), svg('text', { y: nameBelow ? NAME_BELOW : NAME_ABOVE }, player.name)]
      : [svg('circle', { r: 2.5 })])
}

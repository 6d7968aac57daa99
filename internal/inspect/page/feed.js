// The feed and the counts. Rollbacks and refused hits come from the server's history, and the rest from frames.

import { pair } from './choice.js'
import { arrange, byId, html, offer, sorted } from './dom.js'

const MAX_LINES = 300 // on show, and held of each kind, so that one kind never pushes out another
const EVERYONE = 'everyone'
const THE_PAIR = 'pair'
const ofPlayer = name => `player:${name}`

const held = { kept: [], hit: [], chat: [] }
let paused = null // the events as they were then
let lines = new Map() // those on show, by their events' keys
let rows = new Map() // of the counts, by name
let online = []
let missed = 0
let stale = true

export function addFrame (frame) {
  const events = (frame.events ?? []).filter(event => event.kind in held)
  for (const event of events) held[event.kind] = [...held[event.kind].slice(1 - MAX_LINES), event]
  missed += frame.missed ?? 0
  stale ||= events.length > 0
  if (!frame.players) return
  online = frame.players.map(p => p.name)
  offerFilters()
}

export function setHistory ({ events, players }) {
  held.kept = events
  stale = true
  drawCounts(players)
  offerFilters()
  drawFeed()
}

function offerFilters () {
  const chosen = byId('whose').value || EVERYONE
  const named = [EVERYONE, THE_PAIR].includes(chosen) ? [] : [byId('whose').selectedOptions[0].textContent]
  const players = sorted([...online, ...rows.keys(), ...named]).map(name => [ofPlayer(name), name])
  offer(byId('whose'), [[EVERYONE, 'everyone'], [THE_PAIR, 'the pair'], ...players], chosen)
}

/** Draws the feed anew, as is due when a filter or the pair has changed. */
export function refilter () {
  stale = true
  drawFeed()
}

export function drawFeed () {
  byId('missed').textContent = missed ? `${missed} left out of the live stream, to keep up. The counts are whole.` : ''
  if (!stale) return
  stale = false
  const events = (paused ?? Object.values(held).flat()).filter(wanted()).sort((a, b) => b.time - a.time || b.id - a.id)
  lines = new Map(events.slice(0, MAX_LINES).map(event => {
    const key = `${event.time} ${event.id}` // ids begin again with each start of the server
    return [key, lines.get(key) ?? line(event)]
  }))
  arrange(byId('feed'), [...lines.values()])
}

function wanted () {
  const kinds = [...byId('kinds').querySelectorAll(':checked')].map(box => box.value)
  const whose = byId('whose').value
  const matches = name => whose === THE_PAIR ? Object.values(pair).includes(name) : whose === ofPlayer(name)
  return ({ kind, who, whom }) => kinds.includes(kind) && (whose === EVERYONE || matches(who) || (whom && matches(whom)))
}

function line ({ kind, who, text, time, tick }) {
  if (kind !== 'chat') text = text.replace(/, (?=-?[\d.]+[,)])/g, ',\u00a0') // a vector stays on one line
  return html('li', { class: kind },
    clock(time),
    html('span', { class: 'tick', title: 'The tick' }, tick),
    html('span', { class: 'kind' }, kind),
    html('p', {}, html('bdi', { class: 'who' }, who), ' ', html('bdi', { class: 'text' }, text)))
}

// clock is in the browser's time zone, and names the day unless that is today.
function clock (time) {
  const date = new Date(time)
  const today = date.toDateString() === new Date().toDateString()
  const day = today ? '' : `${date.toLocaleDateString(undefined, { month: 'short', day: 'numeric' })} `
  return html('time', { datetime: date.toISOString() }, day + date.toTimeString().slice(0, 8))
}

function drawCounts (players) {
  rows = new Map(players.map(({ name, rollbacks, refused, time }) => {
    const button = html('button', { title: 'Show only this player in the feed', value: ofPlayer(name) }, name)
    const row = html('tr', {}, ...[button, rollbacks, refused, clock(time)].map(cell => html('td', {}, cell)))
    return [name, row.isEqualNode(rows.get(name) ?? null) ? rows.get(name) : row]
  }))
  arrange(byId('counts'), [...rows.values()])
}

byId('kinds').onchange = byId('whose').onchange = refilter
byId('counts').onclick = event => {
  if (!event.target.matches('button')) return
  byId('whose').value = event.target.value
  refilter()
}
byId('pause').onclick = () => {
  paused = paused ? null : Object.values(held).flat()
  byId('pause').textContent = paused ? 'Resume' : 'Pause'
  byId('pause').classList.toggle('on', Boolean(paused))
  refilter()
}
offerFilters()

import { drawChart } from './chart.js'
import { choice, chooseSubject, chooseViewer, offerPlayers, pair } from './choice.js'
import { byId } from './dom.js'
import { addFrame, drawFeed, refilter, setHistory } from './feed.js'
import { connect } from './link.js'
import { drawMap } from './map.js'
import { drawPair } from './pair.js'
import './timings.js'

const SPAN = 100 // ticks on show
const ZOOM = { step: 2, least: 1 / 64, most: 4096, wheelPixels: 300 }

let frames = []
let players = []
let zoom = 1
let drawDue = false
let mapStale = false // a crowd is slow to draw, and its list comes seldom

const page = { frame: receive, present: receivePresent, history: setHistory }

// The present is no tick. If the page has had the last one, that keeps its time, and its positions unless the pair is new.
function receivePresent (present) {
  const known = frames.find(f => f.tick === present.tick)
  const unmoved = known?.pair.server && String(known.pair.server) === String(present.pair.server)
  receive({ ...present, took: known?.took ?? null, pair: unmoved ? known.pair : present.pair })
}

function receive (frame) {
  const restarted = frame.tick < frames.at(-1)?.tick
  if (frame.players && crossed(players, frame.players)) forgetPositions()
  frames = [...frames.filter(f => !restarted && f.tick < frame.tick && f.tick >= frame.tick - SPAN), frame]
  addFrame(frame)
  if (frame.players) {
    players = frame.players.map(p => ({ ...p, sees: frame.sees[p.id] }))
    offerPlayers(players.map(p => p.name))
    mapStale = true
  }
  drawSoon()
}

// Positions in another dimension would draw a leap that never was.
function crossed (before, now) {
  const [from, to] = [before, now].map(list => list.find(p => p.name === pair.subject)?.dimension)
  return from && to && from !== to
}

function forgetPositions () {
  for (const frame of frames) frame.pair = { reported: null, server: null, wire: null, displayed: null }
}

function drawSoon () {
  if (drawDue || frames.length === 0) return
  drawDue = true
  requestAnimationFrame(() => {
    drawDue = false
    draw()
  })
}

function drawAll () {
  mapStale = true
  drawSoon()
}

function draw () {
  const { tick } = frames.at(-1)
  const pings = players.filter(p => p.name === pair.subject || p.name === pair.viewer).map(p => `${p.name}: ping ${p.ping} ms`)
  byId('summary').textContent = [`tick ${tick}`, `${players.length} online`, ...pings].join(' · ')
  if (mapStale) drawMap(players, pair, frames.map(f => f.pair.server).filter(Boolean), zoom)
  mapStale = false
  drawPair(frames, SPAN)
  drawFeed()

  const took = frames.map(f => f.took).filter(ms => ms !== null).sort((a, b) => a - b)
  byId('pace').textContent = took.length ? `median ${took[took.length >> 1].toFixed(2)} ms, longest ${took.at(-1).toFixed(2)} ms; a tick has 50` : ''
  drawChart(byId('ticks'), {
    last: tick, span: SPAN, range: [0, Math.max(1, ...took)], series: [{ name: 'took', points: frames.map(f => [f.tick, f.took]) }]
  })
}

function zoomTo (factor) {
  zoom = Math.min(Math.max(factor, ZOOM.least), ZOOM.most)
  drawAll()
}

choice.addEventListener('change', () => {
  forgetPositions()
  connect(pair, page)
  refilter()
  drawAll()
})
byId('axis').onchange = window.onresize = drawAll
byId('follow').onchange = () => zoomTo(1)
byId('zoom-in').onclick = () => zoomTo(zoom * ZOOM.step)
byId('zoom-out').onclick = () => zoomTo(zoom / ZOOM.step)
byId('map').addEventListener('wheel', event => {
  event.preventDefault()
  zoomTo(zoom * ZOOM.step ** (-event.deltaY / ZOOM.wheelPixels))
}, { passive: false })
byId('map').onpointerdown = event => {
  const name = event.target.closest('.player')?.dataset.name
  if (name) (event.shiftKey ? chooseViewer : chooseSubject)(name)
}
document.onvisibilitychange = () => connect(pair, page)
connect(pair, page)

import { drawChart, extent } from './chart.js'
import { byId } from './dom.js'

const FORMS = ['reported', 'server', 'wire', 'displayed']
const AXES = ['x', 'y', 'z']

/** Plots the four positions in the frames, of which the last is the present. */
export function drawPair (frames, span) {
  const last = frames.at(-1)
  const axis = AXES.includes(byId('axis').value) ? AXES.indexOf(byId('axis').value) : busiestAxis(frames)
  const marks = frames.filter(f => f.pair.rolledBack).map(f => f.tick)
  const lines = value => FORMS.map(name => ({ name, points: frames.map(f => [f.tick, f.pair[name] && value(f.pair[name], f.pair)]) }))
  // What a client reports sets no scale: one wild claim would flatten all else.
  const values = series => series.filter(s => s.name !== 'reported').flatMap(s => s.points.map(([, value]) => value)).filter(value => value !== null)

  byId('plotted-axis').textContent = AXES[axis]
  const positions = lines(pos => pos[axis])
  drawChart(byId('positions'), {
    series: positions, last: last.tick, span, marks, range: extent(values(positions), 1)
  })
  const gaps = lines((pos, { server }) => Math.hypot(...pos.map((v, i) => v - server[i])))
  drawChart(byId('gaps'), {
    series: gaps, last: last.tick, span, marks, range: [0, Math.max(1, ...values(gaps))]
  })
  for (const form of FORMS) {
    byId('legend').querySelector(`.${form} dd`).textContent = last.pair[form]?.map(v => v.toFixed(2)).join(' ') ?? whyMissing(last.pair)
  }
}

function whyMissing ({ server, wire }) {
  if (wire) return 'after a tick' // the model of the display has yet to run
  return server ? 'not seen' : '–'
}

function busiestAxis (frames) {
  const travel = AXES.map((_, axis) => {
    const [low, high] = extent(frames.filter(f => f.pair.server).map(f => f.pair.server[axis]), 0)
    return high - low
  })
  return travel.indexOf(Math.max(...travel))
}

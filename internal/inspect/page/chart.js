import { svg } from './dom.js'

const MARGIN = { left: 40, right: 8, top: 9, bottom: 18 }
const TICKS_PER_LABEL = 20
const PIXELS_PER_LEVEL = 22
const PIXELS_PER_DIGIT = 7.5
const UNSEEN = 0.005 // beyond the range by less than a label shows

/** Returns about `count` round numbers from low to high, and the step between them. */
export function roundNumbers (low, high, count) {
  const rough = (high - low) / count
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * [1, 2, 5, 10].find(factor => factor * power >= rough)
  const first = Math.ceil(low / step)
  const length = Math.min(Math.floor(high / step) - first + 1, 2 * count)
  return { step, values: Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12))) }
}

/** Returns the range of some values, widened to at least `least`. */
export function extent (values, least) {
  const [low, high] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0]
  const spare = Math.max(least - (high - low), 0) / 2
  return [low - spare, high + spare]
}

/** Returns the most pixels that a label takes. */
export const widthOf = label => String(label).length * PIXELS_PER_DIGIT

/**
 * Draws lines over the ticks up to `last`. Each series is a class and [tick, value] points.
 * A null is a gap. A value beyond the range lies on its edge, and is marked.
 */
export function drawChart (node, { series, last, span, range: [low, high], marks = [] }) {
  const [right, bottom] = [node.clientWidth - MARGIN.right, node.clientHeight - MARGIN.bottom]
  const { values } = roundNumbers(low, high, Math.max((bottom - MARGIN.top) / PIXELS_PER_LEVEL, 2))
  const left = Math.max(MARGIN.left, ...values.map(value => widthOf(value) + 8))
  const x = tick => right - (last - tick) / span * (right - left)
  const y = value => bottom - (Math.min(Math.max(value, low), high) - low) / (high - low) * (bottom - MARGIN.top)

  const levels = values.flatMap(value => [
    svg('line', { class: 'grid', x1: left, x2: right, y1: y(value), y2: y(value) }),
    svg('text', { x: left - 6, y: y(value) + 4, 'text-anchor': 'end' }, value)
  ])
  const times = roundNumbers(last - span, last, Math.max(Math.min(span / TICKS_PER_LABEL, (right - left) / (widthOf(last) + 10)), 1)).values
    .filter(tick => tick >= 0 && x(tick) + widthOf(tick) / 2 <= node.clientWidth)
    .map(tick => svg('text', { x: x(tick), y: bottom + 15, 'text-anchor': 'middle' }, tick))
  const clipped = series.flatMap(({ name, points }) => {
    const beyond = test => points.filter(([, value]) => value !== null && test(value))
    return [
      ...clippings(name, beyond(value => value > high + UNSEEN), 1, x, MARGIN.top, node.clientWidth),
      ...clippings(name, beyond(value => value < low - UNSEEN), -1, x, bottom, node.clientWidth)
    ]
  })
  node.replaceChildren(
    ...levels, ...times,
    ...marks.map(tick => svg('line', { class: 'mark', x1: x(tick), x2: x(tick), y1: MARGIN.top, y2: bottom })),
    ...series.map(({ name, points }) => svg('path', { class: `series ${name}`, d: outline(points, x, y) })),
    ...clipped)
}

// clippings puts an arrowhead on each point beyond one edge, up (1) or down (-1), and spells out the farthest.
function clippings (name, points, direction, x, edge, width) {
  if (points.length === 0) return []
  const [tick, value] = points.reduce((a, b) => (b[1] - a[1]) * direction > 0 ? b : a)
  const leftOfIt = x(tick) > width / 2
  return [svg('g', { class: `clipped ${name}` },
    svg('path', { d: points.map(([tick]) => `M${x(tick)} ${edge - 5 * direction}l5 ${9 * direction}h-10z`).join('') }),
    svg('text', { x: x(tick) + (leftOfIt ? -9 : 9), y: edge + (direction > 0 ? 4 : -4), 'text-anchor': leftOfIt ? 'end' : 'start' }, value.toFixed(2)))]
}

function outline (points, x, y) {
  return points.map(([tick, value], i) => {
    const joined = i > 0 && points[i - 1][0] === tick - 1 && points[i - 1][1] !== null
    return value === null ? '' : `${joined ? 'L' : 'M'}${x(tick).toFixed(1)} ${y(value).toFixed(1)}`
  }).join('')
}

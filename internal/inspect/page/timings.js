// The panel of what takes the tick. It asks the server nothing until its button is pressed.
import { byId, html } from './dom.js'

const POLL = 1000 // ms

let poll

async function ask (method) {
  clearTimeout(poll)
  try {
    const answer = await fetch('inspector/timings', { method })
    if (!answer.ok) throw new Error(await answer.text())
    const report = await answer.json()
    draw(report)
    if (report.ticks < report.wanted) poll = setTimeout(ask, POLL, 'GET')
  } catch (failure) {
    byId('sampled').textContent = `No sample: ${failure.message}`
  }
}

function draw ({ ticks, wanted, tick, lists }) {
  byId('sampled').textContent = `${ticks} of ${wanted} ticks; a tick took ${tick.toFixed(3)} ms`
  byId('timings').replaceChildren(...(lists ?? []).filter(list => list.rows.length > 0).map(tableOf))
}

function tableOf ({ title, rows }) {
  const line = (cell, name, took) => html('tr', {}, html(cell, {}, name), html(cell, {}, took))
  return html('table', {}, line('th', title, 'ms'), ...rows.map(row => line('td', row.name, row.took.toFixed(3))))
}

byId('sample').onclick = () => ask('POST')

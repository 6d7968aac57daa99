import { byId } from './dom.js'

const RETRY_MS = 1000
const SILENCE_MS = 4000 // the server sends something each second, with ticks or without
const HISTORY_MS = 1000 // the history is fetched no more often
const FETCH_MS = 10000

let hangUp = () => {}

/**
 * Follows a pair until the next call, and reconnects as needed. It tells `page` of the `present`, of each
 * `frame` and of the `history`. A hidden page has no link, and so costs the server nothing.
 */
export function connect (pair, page) {
  hangUp()
  if (document.hidden) return
  const query = new URLSearchParams(pair)
  const stream = new EventSource(`inspector/frames?${query}`)
  const requests = new AbortController()
  const history = { wanted: 0, fetched: null, busy: false }
  let timer = setTimeout(fallSilent, SILENCE_MS)
  let ticking = false

  hangUp = () => {
    stream.close()
    requests.abort()
    clearTimeout(timer)
  }

  function retry (status) {
    hangUp()
    showStatus(`${status}; trying again`)
    timer = setTimeout(connect, RETRY_MS, pair, page)
  }

  function fallSilent () {
    retry('The link to the server is cut')
  }

  function hear (status) {
    showStatus(status)
    clearTimeout(timer)
    timer = setTimeout(fallSilent, SILENCE_MS)
    fetchHistory()
  }

  // get yields nothing on a failure, which the stream reports. A base address may hold a password, which fetch refuses.
  function get (path) {
    const signal = AbortSignal.any([requests.signal, AbortSignal.timeout(FETCH_MS)])
    return fetch(new URL(path, location.origin + location.pathname), { signal }).then(response => response.json()).catch(() => null)
  }

  async function fetchHistory () {
    if (history.busy || history.fetched === history.wanted) return
    history.busy = true
    const { wanted } = history
    const report = await get('inspector/history')
    if (report) {
      history.fetched = wanted
      page.history(report)
    }
    setTimeout(() => { history.busy = false }, HISTORY_MS)
  }

  stream.onopen = async () => {
    fetchHistory()
    const frame = await get(`inspector/present?${query}`)
    if (frame && !ticking) page.present(frame)
  }
  stream.onmessage = message => {
    const frame = JSON.parse(message.data)
    ticking = true
    history.wanted = frame.kept ?? 0
    hear('Live')
    page.frame(frame)
  }
  stream.addEventListener('waiting', () => hear('No ticks: the game is frozen or stuck'))
  stream.onerror = () => retry(stream.readyState === EventSource.CLOSED
    ? 'The server refuses this page, perhaps since too many are open'
    : 'The server is out of reach')
}

function showStatus (text) {
  if (byId('status').textContent === text) return
  byId('status').textContent = text
  byId('status').classList.toggle('live', text === 'Live')
}

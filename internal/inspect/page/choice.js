// The chosen pair. It lives in the page's address, and so outlasts a reload and the server.

import { byId, offer, sorted } from './dom.js'

export const pair = inAddress()
/** Gets a `change` event when another pair is chosen. */
export const choice = new EventTarget()

let online = null // names, once they are known

function inAddress () {
  const fragment = new URLSearchParams(location.hash.slice(1))
  return { subject: fragment.get('subject') ?? '', viewer: fragment.get('viewer') ?? '' }
}

/** Keeps the two lists up to date. It fills an empty place, but never replaces a player who has left. */
export function offerPlayers (names) {
  online = sorted(names)
  const anyoneBut = other => online.find(name => name !== other) ?? ''
  const subject = pair.subject || anyoneBut(pair.viewer)
  choose({ subject, viewer: pair.viewer || anyoneBut(subject) })
}

// Picking the other one of the pair swaps the two.
export const chooseSubject = name => choose({ subject: name, viewer: name === pair.viewer ? pair.subject : pair.viewer })
export const chooseViewer = name => choose({ subject: name === pair.subject ? pair.viewer : pair.subject, viewer: name })

function choose ({ subject, viewer }) {
  const changed = subject !== pair.subject || viewer !== pair.viewer
  Object.assign(pair, { subject, viewer })
  if (online) show()
  if (!changed) return
  history.replaceState(null, '', `#${new URLSearchParams(pair)}`)
  choice.dispatchEvent(new Event('change'))
}

function show () {
  const left = sorted(Object.values(pair).filter(name => name && !online.includes(name)))
  const options = sorted([...online, ...left]).map(name => [name, left.includes(name) ? `${name} (left)` : name])
  offer(byId('subject'), options, pair.subject)
  offer(byId('viewer'), options, pair.viewer)
  const notice = left.length ? `${left.join(' and ')} ${left.length > 1 ? 'have' : 'has'} left. The plots go on when they are back.` : ''
  if (byId('left').textContent !== notice) byId('left').textContent = notice
}

byId('subject').onchange = event => chooseSubject(event.target.value)
byId('viewer').onchange = event => chooseViewer(event.target.value)
window.onhashchange = () => choose(inAddress())

// Every node is made here. Strings become text nodes, so nothing that a player wrote is parsed.

export const byId = id => document.getElementById(id)
export const html = (tag, ...rest) => fill(document.createElement(tag), ...rest)
export const svg = (tag, ...rest) => fill(document.createElementNS('http://www.w3.org/2000/svg', tag), ...rest)

function fill (node, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value)
  node.append(...children)
  return node
}

/** Gives a node these children. Those that stay in order are left alone, and so keep their selection and focus. */
export function arrange (node, children) {
  const wanted = new Set(children)
  for (const child of [...node.childNodes]) {
    if (!wanted.has(child)) child.remove()
  }
  let next = node.firstChild
  for (const child of children) {
    if (child === next) next = next.nextSibling
    else node.insertBefore(child, next)
  }
}

/** Fills a list with [value, label] options, unless it has them: that would disturb an open one. */
export function offer (list, options, chosen) {
  const present = [...list.options].map(option => [option.value, option.textContent])
  if (JSON.stringify(present) !== JSON.stringify(options)) list.replaceChildren(...options.map(([value, label]) => new Option(label, value)))
  if (list.value !== chosen) list.value = chosen
}

const alphabet = new Intl.Collator(undefined, { numeric: true })

/** Returns each name once, in the order of the alphabet, with Bot2 before Bot10. */
export const sorted = names => [...new Set(names)].sort(alphabet.compare)

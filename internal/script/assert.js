globalThis.assert = (() => {
  const show = value => JSON.stringify(value) ?? String(value)
  const hasFields = value => Object.keys(Object(value)).length > 0 && typeof value === 'object'
  const isPlain = value => Array.isArray(value) || value?.constructor === Object && Object.getPrototypeOf(value) === Object.prototype

  // A handle has no fields, and equals only itself.
  function same (a, b) {
    if (a === b) return true
    if (![a, b].every(value => hasFields(value) || isPlain(value)) || Array.isArray(a) !== Array.isArray(b)) return false
    return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every(key => same(a[key], b[key]))
  }

  function assert (condition, message = 'the condition does not hold') {
    if (!condition) throw new Error(message)
  }
  assert.equal = (actual, expected) => assert(same(actual, expected), `got ${show(actual)}, want ${show(expected)}`)
  assert.includes = (whole, part) => assert(
    Array.isArray(whole) ? whole.some(item => same(item, part)) : whole.includes(part), `${show(whole)} does not include ${show(part)}`)
  return assert
})()

const COUNTDOWN = 60

/** Has two bots queue, and waits until they are in their arena. @param {mc47.TestServer} server */
function pair (server, first, second, kit = 'sword') {
  const bots = [server.join(first), server.join(second)]
  for (const bot of bots) {
    bot.say(`/queue ${kit}`)
    server.tick()
  }
  server.until(20, () => bots[0].sidebar()[0] === 'Duel' && bots[0].sees().includes(second))
  return bots
}

/** @param {mc47.TestServer} server @param {mc47.Bot} attacker @param {mc47.Bot} victim */
function chase (server, attacker, victim, ticks, until) {
  server.until(ticks, () => {
    if (until()) return true
    attacker.walkTo(victim.pos())
    if (attacker.pos().distance(victim.pos()) < 3) attacker.attack(victim.name())
    return false
  })
  attacker.press({})
}

const inLobby = bot => bot.sidebar()[0] === 'Practice' && bot.mode() === 'adventure' && bot.inventory()[0].type === 'book'

test('the lobby has a sidebar, and no damage or building', server => {
  const [ann, bob] = [server.join('Ann'), server.join('Bob')]
  server.ticks(COUNTDOWN)
  assert(inLobby(ann))
  assert.includes(ann.sidebar(), 'Rating: 1000')

  assert(ann.attack('Bob'))
  server.command('gamemode creative Ann') // adventure mode alone would not stop an operator
  const floor = ann.pos().block().add(1, -1, 0)
  ann.break(floor)
  server.ticks(2)
  assert.equal(bob.health(), 20)
  assert.equal(bob.block(floor).type, 'quartz_block')
})

test('players are paired by kit, by command or menu', server => {
  const [ann, bob, cid] = ['Ann', 'Bob', 'Cid'].map(name => server.join(name))
  ann.say('/queue sword')
  bob.say('/queue combo')
  cid.use()
  server.until(5, () => cid.window())
  assert.includes(bob.sidebar(), 'Queue: Combo')
  cid.click(0)
  server.until(20, () => ann.inventory()[0].type === 'diamond_sword' && ann.sees().includes('Cid'))
  assert.equal(ann.sees(), ['Cid'])
  assert(inLobby(bob))
})

test('one who has left the queue is not paired', server => {
  const [ann, bob, cid] = ['Ann', 'Bob', 'Cid'].map(name => server.join(name))
  ann.say('/queue sword')
  ann.say('/queue sword')
  ann.say('/leave')
  bob.say('/queue combo')
  server.tick()
  bob.leave()
  server.ticks(2)
  cid.say('/queue combo')
  cid.say('/queue sword')
  server.ticks(5)
  assert(inLobby(ann) && inLobby(cid))
})

test('each duel has its own arena', server => {
  const [ann] = pair(server, 'Ann', 'Bob')
  const [cid] = pair(server, 'Cid', 'Dee')
  assert.equal([ann.sees(), cid.sees()], [['Bob'], ['Dee']])
})

test('hits count after the countdown, with the knockback of the kit', server => {
  const [ann, bob] = pair(server, 'Ann', 'Bob', 'combo')
  assert.equal(ann.title(), '3')
  const pushes = []
  server.api().onKnockback(event => pushes.push(event.velocity.y))
  chase(server, ann, bob, COUNTDOWN, () => ann.title() === '1')
  assert.equal([bob.health(), pushes], [20, []])
  server.until(20, () => ann.title() === 'Fight!')
  chase(server, ann, bob, 40, () => bob.health() < 20)
  assert(pushes[0] > 0.2 && pushes[0] <= 0.25, `the first hit pushed up by ${pushes[0]}`)
})

test('a death ends the duel, and ratings survive a restart', server => {
  const [ann, bob] = pair(server, 'Ann', 'Bob')
  const worlds = server.api().worlds().length
  chase(server, ann, bob, 600, () => ann.title() === 'Victory')
  server.until(10, () => inLobby(ann) && inLobby(bob))
  assert.includes(bob.chat(), 'Ann (+16) has beaten Bob (-16)')
  assert.equal(bob.health(), 20)
  assert.equal(server.api().worlds().length, worlds - 1)

  server.restart()
  assert.includes(server.join('Ann').sidebar(), 'Rating: 1016')
  assert.includes(server.join('Bob').sidebar(), 'Rating: 984')
})

test('a quit loses the duel, but a shutdown does not', server => {
  const [ann, bob] = pair(server, 'Ann', 'Bob')
  pair(server, 'Cid', 'Dee')
  bob.leave()
  server.until(10, () => inLobby(ann))
  assert.includes(ann.sidebar(), 'Won: 1')

  server.restart()
  for (const name of ['Cid', 'Dee']) assert.includes(server.join(name).sidebar(), 'Rating: 1000')
})

test('spectators watch unseen, and return with the fighters', server => {
  const [ann, bob] = pair(server, 'Ann', 'Bob')
  const eve = server.join('Eve')
  eve.say('/spectate Ann')
  server.until(20, () => eve.mode() === 'spectator' && eve.sees().length === 2)
  assert.equal(ann.sees(), ['Bob'])
  bob.say('/leave')
  server.until(10, () => [ann, bob, eve].every(inLobby))
  assert.includes(eve.sidebar(), 'Rating: 1000')
})

test('a reload brings everyone back to the lobby', server => {
  const bots = pair(server, 'Ann', 'Bob')
  assert.equal(server.command('plugin reload practice').trim(), 'Reloaded practice')
  server.ticks(10)
  assert(bots.every(inLobby))
  assert.equal(bots[0].sees(), ['Bob'])
})

test('a quit just before a second of the countdown ends the duel too', server => {
  const [ann, bob] = pair(server, 'Ann', 'Bob')
  const shown = ann.title()
  server.until(20, () => ann.title() !== shown)
  server.ticks(18)
  bob.leave()
  server.until(5, () => inLobby(ann))
})

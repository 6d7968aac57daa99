test('only those with the permission build', server => {
  const ann = server.join('Ann')
  assert.equal(ann.title(), 'Welcome')
  server.command('gamemode creative Ann')
  const ground = ann.pos().block().add(1, -1, 0)
  for (const want of ['grass', 'air']) {
    ann.break(ground)
    server.ticks(2)
    assert.equal(ann.block(ground).type, want)
    server.command('op Ann')
  }
})

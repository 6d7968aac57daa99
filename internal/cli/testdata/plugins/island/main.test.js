test('a visit ends at home, with nothing', server => {
  const ann = server.join('Ann')
  const home = ann.pos()
  ann.say('/island')
  server.ticks(20)
  assert.equal([ann.pos().y, ann.inventory()[0].type], [64, 'wool'])
  server.ticks(190)
  assert.equal([ann.pos(), ann.inventory()[0].type], [home, ''])
})

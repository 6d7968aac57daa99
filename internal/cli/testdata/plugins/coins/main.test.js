test('an award lasts', server => {
  server.join('Ann')
  server.command('award Ann 5')
  assert.includes(server.command('award Ann 0'), 'from 1 to 1000')
  server.restart()
  assert.equal(server.join('Ann').sidebar(), ['Bank', '105 gems'])
})

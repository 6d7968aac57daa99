test('/hello greets by name', server => {
  const steve = server.join('Steve')
  steve.say('/hello')
  server.tick()
  assert.includes(steve.chat(), 'Hello, Steve!')
})

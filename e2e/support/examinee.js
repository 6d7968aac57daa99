// Joins a port again and again until it is closed, as the survival scene asks:
//   node examinee.js minecraft-protocol|mineflayer PORT
// An exception or an error event is a death: it is printed, and ends the connection.
const [name, port] = process.argv.slice(2)
const library = (await import(name)).default
let socket

function die (error) {
  if (error.code === 'ECONNREFUSED') process.exit()
  if (!socket.destroyed) console.log(`died: ${error.message.split('\n')[0]}`)
  socket.destroy()
}

function join () {
  const options = { host: '127.0.0.1', port: Number(port), username: 'Bot', version: '1.8.9', auth: 'offline', hideErrors: true, logErrors: false }
  const peer = library.createBot ? library.createBot(options) : library.createClient(options)
  socket = (peer._client ?? peer).socket
  peer.on('error', die)
  socket.on('close', () => setImmediate(join))
}

process.on('uncaughtException', die)
join()

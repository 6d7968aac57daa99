// Joins a port again and again until it is closed, as the survival scene asks:
//   node examinee.js minecraft-protocol|mineflayer PORT
// An exception, an error event or a logged complaint is a death: it is printed, and ends the connection.
const [name, port] = process.argv.slice(2)
const library = (await import(name)).default
let socket

function die (error) {
  if (error.code === 'ECONNREFUSED') process.exit()
  if (!socket.destroyed) console.error(`died: ${error.message.split('\n')[0]}`)
  socket.destroy()
}

function join () {
  const options = { host: '127.0.0.1', port: Number(port), username: 'Bot', version: '1.8.9', auth: 'offline', logErrors: false }
  const peer = library.createBot ? library.createBot(options) : library.createClient(options)
  socket = (peer._client ?? peer).socket
  peer.on('error', die)
  socket.on('close', () => setImmediate(join))
}

// minecraft-protocol only logs a packet that it cannot read, and drops it.
console.log = complaint => die(new Error(String(complaint)))
process.on('uncaughtException', die)
join()

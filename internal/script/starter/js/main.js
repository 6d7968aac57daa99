/** @param {mc47.Server} server */
export default function (server) {
  server.command({
    name: 'hello',
    run (call) {
      const name = call.player()?.name() ?? 'console'
      call.reply(`§aHello, ${name}!`)
    }
  })
}

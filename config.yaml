# The settings of mc47, each at its default. To set one, delete the # before its name.
# A variable (MC47_VIEW_DISTANCE=6) overrides this file, and a flag (--view-distance 6) overrides both.
# What you set here overrides a vanilla server's server.properties.
# Put quotes around a value that has punctuation. docs/configuration.md has the details.

# Where players connect: HOST:PORT, or a port alone for every interface.
#listen: ":25565"

# Appear in the multiplayer list of clients on the local network.
#lan-announce: true

# Check each player's account, and show their skins.
#online-mode: false
#session-server: "https://sessionserver.mojang.com"

# Without online mode or forwarding, anyone can claim any name. So players may then
# join only from a local address, and by a local name. RCON always needs a local address.
# These ranges and host names count as local too, such as [100.64.0.0/10, "*.ts.net"] for Tailscale.
#allowed-peers: []

# Lift that rule for the whole internet.
#allow-public-peers: false

# Let portals lead to the Nether.
#allow-nether: true

# Let monsters spawn by themselves.
#spawn-monsters: true

# With false, animals or villagers are removed as they load, pets and farms too.
# To stop only their spawning, use the command "gamerule doMobSpawning false".
#spawn-animals: true
#spawn-npcs: true

# Admit only operators and the players in whitelist.json. While this is left
# out, the commands "whitelist on" and "whitelist off" outlast a restart.
#white-list: false

# The level that the op command gives: 1 to 4.
#op-permission-level: 4

# Once there is an operator, nobody else builds within this many blocks of the spawn. 0 is off.
#spawn-protection: 0

# Kick players who are idle for this many minutes. 0 is never.
#player-idle-timeout: 0

# How many players may be online at once.
#max-players: 20

# The text in the server list.
#motd: "A Minecraft Server"

# The world's folder. Empty means "world" in the server's folder.
#world: ""

# The terrain of a new world: default, amplified, largeBiomes, customized, default_1_1, flat or void.
# An existing world keeps its own.
#generator: default

# The preset of a new flat world, such as "3;bedrock,2*dirt,grass;1", or the JSON of a customized one.
#generator-settings: ""

# Give a new world villages, temples, strongholds and the like.
#generate-structures: true

# The seed of a new world: any 64-bit whole number. 0 picks one, unless the world is flat or void.
#seed: 0

# How many chunks a player sees in each direction: 3 to 32.
#view-distance: 10

# The game mode of new players: survival, creative, adventure or spectator.
# Until this is set, an existing world keeps its own.
#gamemode: survival

# Put players back in that mode each time they join.
#force-gamemode: false

# peaceful, easy, normal or hard. Until this is set, an existing world keeps its own.
#difficulty: easy

# Make a new world hard for good, and ban who dies in it. An existing world keeps its own.
#hardcore: false

# Players place and dig only below this height: 64 to 256.
#max-build-height: 256

# How far from 0, 0 the world's border can reach, in blocks.
#max-world-size: 29999984

# The URL of a resource pack that players are offered, and its SHA-1.
#resource-pack: ""
#resource-pack-hash: ""

# Show operators what the commands of the console, and of RCON, change.
#broadcast-console-to-ops: true
#broadcast-rcon-to-ops: true

# Let players hurt each other.
#pvp: true

# Do not kick players who float in survival.
#allow-flight: false

# Let command blocks and signs run commands.
#enable-command-block: true

# Tell everyone when a player earns an achievement.
#announce-player-achievements: true

# vanilla is vanilla to the tick. strict turns on the six parts below: see docs/netcode.md.
#rules: vanilla

# Each part is true, false, or auto to follow the rules.
#sequence-numbers: auto # know what each client has applied, and correct each fault once
#lag-compensation: auto # judge a hit by where its attacker saw the target
#check-moves: auto      # refuse moves that no input explains
#check-actions: auto    # refuse fast digging, and attacks by the dead
#mend-tracker: auto     # mend vanilla's invisible, offset and wry-headed players
#reconciliation: auto   # number the corrections of clients that ask for it

# Report the moves and hits that those parts would refuse, and let vanilla's rules decide.
#report-only: false

# The server's knockback profile: vanilla, or one of those below. /knockback changes it live.
#knockback: vanilla

# A profile has vanilla's value, shown here, for each key that it leaves out.
#knockback-profiles:
#  example:
#    friction: 2            # divides the motion that the victim had
#    horizontal: 0.4
#    vertical: 0.4
#    vertical-limit: 0.4
#    sprint-horizontal: 0.5 # added for a sprint, and for each level of Knockback
#    sprint-vertical: 0.1
#    hit-delay: 10          # ticks between two hits
#    rods: false            # whether these three knock players back
#    snowballs: false
#    eggs: false

# Players who take hits by another profile than the server's.
#knockback-players:
#  Steve: example

# Compress packets from this many bytes up: 0 is all of them, -1 is none.
#compression-threshold: 256

# The remote console. It is off while the password is empty.
# RCON is not encrypted: use "127.0.0.1:25575" to keep it to this machine.
#rcon: ":25575"
#rcon-password: ""

# Answer the UDP query of server lists and panels. Port 0 is the game's.
#enable-query: false
#query-port: 0

# Behind BungeeCord, Velocity or Gate: legacy takes players' identities from the proxy.
# It needs the proxy's BungeeGuard token, its address in trusted-proxies, or both.
#forwarding: none
#forwarding-token: "" # or a list of them, such as [first, second]

# The addresses or CIDR ranges of your proxies, such as [127.0.0.1, 10.0.0.0/8].
#trusted-proxies: []

# Behind HAProxy: take players' addresses from the PROXY header of a trusted proxy.
#proxy-protocol: false

# Where to serve the inspector page, /healthz and /metrics, such as "127.0.0.1:9225". Empty is off.
#http: ""

# The password of the inspector page, of 16 characters or more. Without it only this machine may look.
#http-token: ""

# Also serve Go's profiler there, at /debug/pprof/.
#pprof: false

# The least severe messages to log: debug, info, warn or error.
#log-level: info

# text for people, or json for one object on each line.
#log-format: text

# Log every command of players, the console and RCON, private messages too.
#log-commands: false

# Write all that is sent and received to this new file, as a trace. Empty is off.
#record: ""

# Where backups go. Empty means "backups" in the server's folder.
#backup-dir: ""

# How often to back up the world, such as 30m or 24h, and how many of those backups to keep.
#backup-every: "off"
#backup-keep: 7

# The folders, web hosts and programs that each script in plugins/ may use. Without this it has only its own store.
#plugin-grants:
#  example:
#    folders: [exports]
#    hosts: [example.org]
#    programs: [/usr/local/bin/notify]

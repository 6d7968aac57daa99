package builtin_test

import (
	"slices"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/command"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

const notPermitted = "commands.generic.permission()"

// typeLine returns what a player reads in the tick after typing a line.
func typeLine(env *servertest.Env, p *servertest.Player, line string) []string {
	p.Send(&packet.Say{Message: line})
	env.Tick()
	return p.Messages()
}

func TestPermissionLevels(t *testing.T) {
	needs := map[string]int{"/say": 1, "/gamemode": 2, "/kick": 3, "/save-on": 4, "/tick step": 5}
	env := servertest.StartParallel(t)
	for level := 1; level <= 4; level++ {
		env.Restart(func(c *config.Config) { c.OpPermissionLevel = level })
		a := env.JoinOperator("A", servertest.Here)
		for line, needed := range needs {
			expect.Equal(t, line+" is refused", slices.Contains(typeLine(env, a, line), notPermitted), level < needed)
		}
	}
}

func TestOtherOperatorsAndTheLogHearOfCommands(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b, guest := env.JoinOperator("A", servertest.Here), env.JoinOperator("B", servertest.Nearby), env.Connect("C")
	logged := func() int { return env.Logs.FilterMessage("command").FilterField(zap.String("by", "A")).Len() }

	expect.Equal(t, "the sender", typeLine(env, a, "/time set 5"), []string{"commands.time.set(5)"})
	expect.Equal(t, "an operator", b.Messages(), []string{"chat.type.admin(A,commands.time.set(5))"})
	expect.Equal(t, "a guest", guest.Messages(), nil)
	for _, harmless := range []string{"/seed", "/list", "/banlist", "/gamerule keepInventory", "/time set never"} {
		expect.Equal(t, "a reply to "+harmless, len(typeLine(env, a, harmless)) > 0, true)
		expect.Equal(t, "what an operator hears of "+harmless, b.Messages(), nil)
	}
	expect.Equal(t, "log lines", logged(), 1)

	env.Command("time set 6")
	env.Tick()
	expect.Equal(t, "a command from RCON", b.Messages(), []string{"chat.type.admin(Rcon,commands.time.set(6))"})

	env.Command("gamerule sendCommandFeedback false")
	env.Command("gamerule logAdminCommands false")
	env.Tick() // operators hear of RCON in any case
	expect.Equal(t, "feedback that is off", append(typeLine(env, a, "/time set 7"), b.Messages()...), nil)
	expect.Equal(t, "log lines", logged(), 1)
	expect.Equal(t, "a question is still answered", typeLine(env, a, "/seed"), []string{"commands.seed.success(0)"})
}

func TestOperatorsMaySpam(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinOperator("A", servertest.Here)
	a.Send(slices.Repeat([]packet.Packet{&packet.Say{Message: "hi"}}, 15)...)
	env.Tick()
	expect.Equal(t, "lines", len(a.Messages()), 15)
	env.Command("deop a")
	typeLine(env, a, "hi")
	expect.Equal(t, "the kick after deop", a.Kicked(), "disconnect.spam")
}

func TestCommandsDefaultToTheSender(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinOperator("A", servertest.Here)
	env.Join("B", servertest.Nearby)
	for _, step := range [][2]string{
		{"/tp 10 4 10", "tp.success.coordinates(A,10.5,4.0,10.5)"}, {"/tp ~1 ~ ~ 90 0", "(A,11.5,4.0,10.5)"},
		{"/tp B", "tp.success(A,B)"}, {"/tp B 1 4 1", "(B,1.5,4.0,1.5)"},
		{"/gamemode c", "gameMode.changed"}, {"/spawnpoint", "spawnpoint.success(A,"}, {"/kill", "kill.successful(A)"},
	} {
		expect.Contains(t, step[0], strings.Join(typeLine(env, a, step[0]), "\n"), step[1])
	}
}

func TestSelectors(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("Far", geom.Vec{X: 30.5, Y: 4, Z: 0.5})
	env.Join("Mid", geom.Vec{X: 5.5, Y: 4, Z: 0.5})
	near := env.Join("Near", servertest.Here)
	for _, setUp := range []string{"gamemode 1 Mid", "xp 7L Far", "tp Far ~ ~ ~ -90 45", "summon Item 9 4 0 {Item:{id:stone,Count:1}}"} {
		env.Command("%s", setUp)
	}
	for selector, want := range map[string]string{
		"@p": "Near", "@a": "Near, Mid, Far", "@e": "Near, Mid, Item, Far", "@a[]": "Near, Mid, Far",
		"@p[x=29]": "Far", "@a[29,4,0,3]": "Far", "@p[c=2]": "Near, Mid", "@p[c=-1]": "Far", "@a[y=4,r=5]": "Near, Mid", "@a[y=4,rm=1,r=6]": "Mid",
		"@a[m=1]": "Mid", "@e[lm=1]": "Far", "@a[l=6]": "Near, Mid", "@a[name=!Mid]": "Near, Far", "@r[name=Far]": "Far",
		"@e[type=Item]": "Item", "@e[type=!Player]": "Item", "@r[type=Item]": "Item", "@e[x=10,y=4,dx=-5]": "Item, Mid",
		"@a[rym=-100,ry=-80]": "Far", "@a[rym=-10,ry=10]": "Near, Mid", "@a[rxm=30,rx=90]": "Far",
	} {
		expect.Equal(t, selector, env.Command("say %s", selector), "[Rcon] "+command.JoinNames(strings.Split(want, ", ")))
	}
	drawn := map[string]bool{}
	for range 40 {
		drawn[env.Command("say @r")] = true
	}
	expect.Equal(t, "players drawn by @r", len(drawn), 3)

	expect.Equal(t, "a run for each match", env.Command("give @a[m=0] stone"), "Given 1 * stone to Near\nGiven 1 * stone to Far")
	expect.Equal(t, "one failure stops no other run", env.Command("clear @a stone 0 0"),
		"Near has 1 items that match the criteria\nCould not clear the inventory of Mid, no items to remove\nFar has 1 items that match the criteria")
	env.ExpectReplies([][2]string{
		{"kill @e[tpye=Item]", "'tpye=Item' is unknown"}, {"kill @e[type=item]", "not a type of entity"}, {"kill @e[r=1, c=1]", "cannot be found"},
		{"kill @e[r=x]", "whole number"}, {"say @a[r=1,x=99]", "cannot be found"}, {"tp Near @a", "cannot be found: @a"},
		{"tp @e[type=Item,x=9,y=4,r=1] 20 4 0", "Teleported Item"}, {"kill @e[type=Item,x=20,y=4,r=1]", "Killed Item"},
		{"kill @e[type=Item,x=20,y=4,r=1,c=1]", "cannot be found"},
	}...)

	env.Tick()
	expect.Equal(t, "a guest's selector as a target", typeLine(env, near, "/tell @p hi"), []string{"commands.generic.player.notFound()"})
	expect.Equal(t, "a guest's selector as text", typeLine(env, near, "/me sees @a"), []string{"chat.type.emote(Near,sees @a)"})
}

func TestPrivateMessages(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b, c := env.Connect("A"), env.Connect("B"), env.Connect("C")
	const text = `"},{"text":"%s <b>`
	expect.Equal(t, "the sender", typeLine(env, a, "/msg b "+text), []string{"commands.message.display.outgoing(B," + text + ")"})
	expect.Equal(t, "the receiver", b.Messages(), []string{"commands.message.display.incoming(A," + text + ")"})
	expect.Equal(t, "a bystander", c.Messages(), nil)
	expect.Equal(t, "to oneself", typeLine(env, a, "/w A hi"), []string{"commands.message.sameTarget()"})
}

func TestTellrawAndTitleWriteTheirJSONAnew(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	const text = `["two  spaces", {"score":{"name":"A","objective":"o"},"bold":false}]`
	const sent = `{"extra":[{"bold":false,"score":{"name":"A","objective":"o","value":""}}],"text":"two  spaces"}`
	env.Command("tellraw @a %s", text)
	for _, rest := range []string{"times 1 2 3", "subtitle " + text, `title "Go"`, "clear", "reset"} {
		env.Command("title A %s", rest)
	}
	env.ExpectReplies([][2]string{
		{`tellraw A {"Text":"a"}`, "Invalid json"}, {`title A title []`, "Invalid json"}, {"tellraw A", "Usage: /tellraw"},
		{"title A times 1 2", "Usage: /title"},
	}...)
	env.Tick()
	expect.Equal(t, "the message", servertest.One[*packet.Message](a).Message, sent)
	expect.Equal(t, "the titles", servertest.All[*packet.Title](a), []*packet.Title{
		{Action: packet.SetTitleTimes, FadeIn: 1, Stay: 2, FadeOut: 3}, {Action: packet.SetSubtitle, Text: sent},
		{Action: packet.ShowTitle, Text: `"Go"`}, {Action: packet.ClearTitle}, {Action: packet.ResetTitle},
	})
}

func TestTabCompletion(t *testing.T) {
	env := servertest.StartParallel(t)
	operator, guest := env.JoinOperator("Alice", servertest.Here), env.Connect("Albert")
	env.Command("ban Mallory")
	complete := func(p *servertest.Player, text string) string {
		p.Send(&packet.TabComplete{Text: text, HasPos: true, Pos: geom.BlockPos{X: 7, Y: 3, Z: -9}})
		env.Tick()
		return strings.Join(servertest.One[*packet.Completions](p).Matches, " ")
	}
	for text, want := range map[string]string{
		"hello al": "Albert Alice", "/": "/help /list /me /ping /tell /trigger", "/msg Ali": "Alice", "/tell Alice ask Alb": "Albert", "/pardon ": "",
	} {
		expect.Equal(t, "a guest's "+text, complete(guest, text), want)
	}
	for text, want := range map[string]string{
		"/ban": "/ban /ban-ip /banlist", "/gamemode s": "spectator survival", "/gamemode 1 alb": "Albert", "/pardon ": "Mallory",
		"/whitelist re": "reload remove", "/whitelist add Alb": "Albert", "/whitelist on ": "", "/time set ": "day night", "/deop ": "Alice",
		"/give Alice diamond_sw": "minecraft:diamond_sword", "/setblock 1 ": "3", "/fill 1 2 3 4 5 ": "-9", "/setblock 1 2 3 minecraft:obs": "minecraft:obsidian",
		"/effect Alice jump": "minecraft:jump_boost", "/gamerule keep": "keepInventory", "/nonsense ": "", "/tick ": "",
	} {
		expect.Equal(t, text, complete(operator, text), want)
	}
	guest.Send(slices.Repeat([]packet.Packet{&packet.TabComplete{}}, 100)...)
	env.Tick()
	expect.Equal(t, "answers to a flood", len(servertest.All[*packet.Completions](guest)), 20)
}

func TestSpawnProtection(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Gamemode, c.SpawnProtection = config.Creative, 2 })
	env.Command("setworldspawn 0 4 0")
	a := env.Join("A", servertest.Here)
	digs := func(x, z int) bool {
		a.Send(&packet.Dig{Status: packet.StartDigging, Pos: geom.BlockPos{X: x, Y: 3, Z: z}, Face: 1})
		env.Tick()
		return env.Command("setblock %d 3 %d grass 0 keep", x, z) == "Block placed"
	}
	expect.Equal(t, "with no operator", digs(2, -2), true)
	env.Command("op Other")
	expect.Equal(t, "at the edge", digs(2, -2), false)
	expect.Equal(t, "beyond it", digs(3, 0), true)
	env.Command("op A")
	expect.Equal(t, "an operator", digs(2, -2), true)
}

func TestIdlePlayersAreKicked(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.PlayerIdleTimeout = 1 })
	idle, active := env.Connect("Idle"), env.Connect("Active")
	env.Command("tick step 1190")
	idle.Stand(1)
	active.Send(&packet.Swing{})
	env.Tick()
	expect.Equal(t, "before the limit", idle.Kicked(), "")
	env.Ticks(15)
	expect.Equal(t, "the kicks", []string{idle.Kicked(), active.Kicked()}, []string{"You have been idle for too long!", ""})
}

func TestForcedGameMode(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Connect("A")
	env.Command("gamemode creative A")
	env.Restart()
	expect.Equal(t, "the saved mode", servertest.One[*packet.JoinGame](env.Connect("A")).Gamemode, 1)
	env.Restart(func(c *config.Config) { c.ForceGamemode = true })
	expect.Equal(t, "the forced mode", servertest.One[*packet.JoinGame](env.Connect("A")).Gamemode, 0)
}

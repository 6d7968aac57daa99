package builtin_test

import (
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestBadCommandsSayWhyAndChangeNothing(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.PassTimeUpdate()
	env.ExpectReplies([][2]string{
		{"", "Unknown command"}, {"/", "Unknown command"}, {"frobnicate", "Unknown command"}, {"help frobnicate", "Unknown command"},
		{"tp", "Usage: /tp"}, {"tp A 1 2", "Usage: /tp"},
		{"tp Nobody 1 2 3", "Nobody"}, {"tp A Nobody", "Nobody"},
		{"tp A 1 x 3", "'x'"}, {"tp A NaN 4 0", "'NaN'"}, {"tp A 0 4 0 Inf 0", "'Inf'"}, {"tp A 0 1e999 0", "'1e999'"},
		{"tp A ~30000000 4 0", "30000000"},
		{"setblock 0 5", "Usage: /setblock"}, {"setblock 0 5 0 cheese", "cheese"}, {"setblock 0 5 0 wool 16", "'16'"},
		{"setblock 0 5 0 1", "no such block"}, {"setblock 0 256 0 stone", "outside of the world"},
		{"setblock 0 -1 0 stone", "the least is 0"}, {"setblock 0 0 0 bedrock", "couldn't be placed"},
		{"setblock 0 3 0 stone 0 keep", "couldn't be placed"},
		{"fill 0 5 0 1 5 1", "Usage: /fill"}, {"fill 0 5 0 31 37 31 stone", "33792 > 32768"},
		{"fill -29999999 0 -29999999 29999999 255 29999999 stone", "Too many blocks"},
		{"fill 0 250 0 0 256 0 stone", "outside of the world"}, {"fill 0 5 0 1 5 1 air", "No blocks filled"},
		{"fill 0 3 0 1 3 1 stone 0 replace cheese", "cheese"},
		{"gamemode", "Usage: /gamemode"}, {"gamemode 4 A", "'4'"}, {"gamemode creative Nobody", "Nobody"},
		{"gamerule noSuchRule", "noSuchRule"}, {"gamerule keepInventory yes", "true or false"},
		{"difficulty", "Usage: /difficulty"}, {"difficulty brutal", "'brutal'"},
		{"kill Nobody", "Nobody"},
		{"time", "Usage: /time"}, {"time set -1", "'-1'"}, {"time add day", "'day'"}, {"time query moon", "Usage: /time"},
		{"setworldspawn 1 2", "Usage: /setworldspawn"}, {"setworldspawn 1 2 z", "'z'"},
		{"spawnpoint Nobody", "Nobody"}, {"spawnpoint A 1 2", "Usage: /spawnpoint"},
		{"say", "Usage: /say"}, {"weather rain 5 now", "Usage: /weather"},
		{"tick", "Usage: /tick"}, {"tick step 0", "'0'"}, {"tick freeze 2", "Usage: /tick"},
	}...)
	env.Tick()
	expect.Equal(t, "what the player got", a.Order(), "")
}

func TestTp(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Join("B", servertest.Nearby)
	const keepLook = packet.RelativeYaw | packet.RelativePitch
	for command, want := range map[string]packet.Teleport{
		"tp A 1 5 -2":          {Vec: geom.Vec{X: 1.5, Y: 5, Z: -1.5}, Flags: keepLook},
		"/tp a 1.0 5 2.25":     {Vec: geom.Vec{X: 1, Y: 5, Z: 2.25}, Flags: keepLook},
		"tp A ~1 ~ 3.5 ~10 20": {Vec: geom.Vec{X: 1, Z: 3.5}, Look: geom.Look{Yaw: 10, Pitch: 20}, Flags: 0x0B},
		"tp A 0.0 4 0.0 270 0": {Vec: geom.Vec{Y: 4}, Look: geom.Look{Yaw: -90}},
		"tp A 0.0 4 0.0 0 100": {Vec: geom.Vec{Y: 4}, Look: geom.Look{Yaw: -180, Pitch: 80}},
		"tp A B":               {Vec: servertest.Nearby},
	} {
		env.ExpectReplies([2]string{command, "Teleported A to "})
		env.Tick()
		expect.Equal(t, command, *servertest.One[*packet.Teleport](a), want)
	}
}

func TestCommandsPreferTheExactName(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Connect("Apple")
	env.Connect("apple")
	env.ExpectReplies([2]string{"kill apple", "Killed apple"})
}

func TestSetblockAndFill(t *testing.T) {
	servertest.StartParallel(t).ExpectReplies([][2]string{
		{"fill 2 12 2 -2 8 -2 stone", "125 blocks"},
		{"fill -2 8 -2 2 12 2 glass 0 outline", "98 blocks"},
		{"fill -2 8 -2 2 12 2 glass 0 hollow", "No blocks filled"}, // what it hollows out does not count,
		{"setblock 0 10 0 minecraft:wool 14 keep", "Block placed"},
		{"fill -2 8 -2 2 12 2 wool 3 keep", "26 blocks"},
		{"fill -2 8 -2 2 12 2 stone 0 replace wool 14", "1 blocks"},
		{"fill -2 8 -2 2 12 2 stone 0 replace wool", "26 blocks"},
		{"setblock 0 10 0 air 0 destroy", "Block placed"},
		{"fill -2 8 -2 2 12 2 air", "124 blocks"},
	}...)
}

func TestTimeAndRules(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	env.ExpectReplies([][2]string{
		{"time set night", "13000"}, {"time set day", "1000"}, {"time add 234", "234"}, {"time query daytime", "Time is 1234"},
		{"tick step 6", "tick"}, {"time query daytime", "Time is 1240"},
		{"gamerule", "doDaylightCycle, "}, {"gamerule doDaylightCycle", "= true"},
		{"gamerule doDaylightCycle false", "updated"}, {"gamerule doDaylightCycle", "= false"},
		{"gamerule myOwn some text", "updated"}, {"gamerule myOwn", "myOwn = some text"},
	}...)
	env.Tick()
	for set, want := range map[int]int64{6000: -6000, 0: -1} {
		env.Command("time set %d", set)
		env.Ticks(20)
		expect.Equal(t, "a time that stands still", servertest.One[*packet.Time](a).TimeOfDay, want)
	}

	env.Command("gamerule reducedDebugInfo true")
	env.Tick()
	expect.Equal(t, "the status", servertest.One[*packet.EntityStatus](a).Status, packet.StatusReducedDebug)
	env.ExpectReplies([2]string{"difficulty h", "hard"})
	b := env.Connect("B")
	joined := servertest.One[*packet.JoinGame](b)
	expect.Equal(t, "difficulty and reduced debug for a newcomer", joined.Difficulty == 3 && joined.ReducedDebug, true)

	env.Command("kill A")
	env.Command("gamerule showDeathMessages false")
	env.Command("kill B")
	env.Tick()
	expect.Equal(t, "deaths announced", b.Messages(), []string{"death.attack.outOfWorld(A)"})
}

func TestSpawnPoints(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Nearby)
	env.Command("setworldspawn 500 4 -500")
	env.Command("spawnpoint A")
	env.Tick()
	expect.Equal(t, "the compass", servertest.One[*packet.SpawnPosition](a).Pos, geom.BlockPos{X: 500, Y: 4, Z: -500})
	a.DieAndRespawn()
	expect.Equal(t, "home where the player stood", a.Pos.Block(), servertest.Nearby.Block())

	env.Command("spawnpoint A -300 10 300")
	a.DieAndRespawn()
	expect.Equal(t, "a home that was named", a.Pos, geom.Vec{X: -299.5, Y: float64(float32(10.1)), Z: 300.5})

	env.Command("setblock -300 11 300 stone")
	a.DieAndRespawn()
	expect.Equal(t, "the news of a blocked home", servertest.One[*packet.GameState](a).Reason, packet.BedMissing)
	expect.Equal(t, "back at the world's spawn", a.Pos.DistSq(geom.Vec{X: 500, Y: 4, Z: -500}) < 15*15, true)
}

func TestHelpExplainsEachCommand(t *testing.T) {
	env := servertest.StartParallel(t)
	all := env.Command("help")
	for name := range strings.FieldsSeq("tp setblock fill gamemode gamerule difficulty kill time setworldspawn spawnpoint say list stop help tick") {
		expect.Contains(t, "help", all, "/"+name)
		env.ExpectReplies([2]string{"help " + name, "Usage: /" + name})
	}
}

func TestPlayersMayUseOnlyHarmlessCommands(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Connect("A"), env.Connect("B")
	typed := func(line string) []string {
		a.Send(&packet.Say{Message: line})
		env.Tick()
		expect.Equal(t, "what others read of "+line, b.Messages(), nil)
		return a.Messages()
	}
	expect.Equal(t, "list", typed("/list"), []string{"commands.players.list(2,20)", "A, B"})
	for _, line := range []string{"/stop", "/kill B", "/gamemode 1 A", "/tick unfreeze", "/say hi"} {
		expect.Equal(t, line, typed(line), []string{notPermitted})
	}
	if help := strings.Join(typed("/help"), "\n"); !strings.Contains(help, "commands.players.usage") || strings.Contains(help, "commands.stop.usage") {
		t.Errorf("a player's help is %q", help)
	}
}

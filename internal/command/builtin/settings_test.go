package builtin_test

import (
	"math"
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestTheBorderMovesAndGoesOnAfterARestart(t *testing.T) {
	env := servertest.StartParallel(t)
	env.ExpectReplies([][2]string{
		{"worldborder center 10 -20.25", "10.5, -20.25"}, {"worldborder set 100", "100.0 blocks wide"}, {"worldborder add -60 3", "Shrinking"},
		{"tick step 20", "tick"}, {"worldborder get", "80 blocks"}, {"worldborder warning distance 9", "9 blocks away (from 5"},
		{"worldborder damage amount 1", "1.00 for each block (from 0.20)"}, {"worldborder set 5 1 more", "Usage"}, {"worldborder set 0", "too small"},
	}...)
	env.Restart()
	a := env.Connect("A")
	told := servertest.One[*packet.Border](a)
	expect.Equal(t, "the centre, the target and the warning", []float64{told.X, told.Z, told.TargetSize, float64(told.WarningBlocks)}, []float64{10.5, -20.25, 40, 9})
	expect.Equal(t, "it is on its way", told.Duration > 0 && told.Size > 40 && told.Size <= 80, true)
	env.Ticks(40)
	expect.Equal(t, "its arrival", *servertest.One[*packet.Border](a), packet.Border{Action: packet.BorderSize, Size: 40})
}

func TestSettingsByCommand(t *testing.T) {
	env := servertest.StartParallel(t)
	env.ExpectReplies([][2]string{
		{"defaultgamemode a", "adventure"}, {"toggledownfall", "Toggled"}, {"debug stop", "not been started"}, {"debug start", "Started"},
		{"debug stop", "Stopped"}, {"setidletimeout 1", "1 minutes"},
	}...)
	expect.Equal(t, "rain", env.Zone().World.Weather.Raining, true)
	a := env.Connect("A")
	expect.Equal(t, "a newcomer's mode", servertest.One[*packet.JoinGame](a).Gamemode, 2)
	env.Command("tick step 1201")
	env.Tick()
	expect.Contains(t, "the kick", a.Kicked(), "idle")
	env.Restart()
	expect.Equal(t, "the mode after a restart", servertest.One[*packet.JoinGame](env.Connect("B")).Gamemode, 2)
}

func TestHelpHasPagesForPlayers(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinOperator("A", servertest.Here)
	a.Send(&packet.Say{Message: "/help 2"}, &packet.Say{Message: "/? tp"})
	env.Tick()
	heard := a.Messages()
	expect.Equal(t, "lines", len(heard), 1+7+1)
	expect.Contains(t, "the header", heard[0], "commands.help.header(2,")
	expect.Equal(t, "one command", heard[8], "commands.generic.usage(commands.tp.usage())")
}

func TestSpreadplayersWaitsForFarGround(t *testing.T) {
	env := servertest.StartParallel(t)
	for _, name := range []string{"A", "B", "C"} {
		env.Join(name, servertest.Here)
	}
	replies := strings.Split(env.Command("spreadplayers 5000 5000 40 100 false @a"), "\n")
	expect.Equal(t, "the reply", replies[1], "Spread 3 players around 5000.5, 5000.5")
	players := env.Zone().Level.Players()
	for i, p := range players {
		off := p.Pos.Sub(geom.Vec{X: 5000.5, Y: 4, Z: 5000.5})
		expect.Equal(t, p.Name+" is on the ground within range", off.Y == 0 && max(math.Abs(off.X), math.Abs(off.Z)) <= 101, true)
		expect.Equal(t, p.Name+" keeps its distance", p.Pos.DistSq(players[(i+1)%3].Pos) > 38*38, true)
	}
	expect.Contains(t, "too little room", env.Command("spreadplayers 0 0 9 10 false @a @a @a @a @a @a"), "Could not spread 18 players")
}

func TestOnlyTypedDestructiveCommandsRefuseUnknownArguments(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	for _, line := range []string{"kill @e[typ=Item]", "clear @a[r=1O]", "kick @p[name=B,oops]", "ban @a[m=creative]", "execute A ~ ~ ~ kill @e[typ=Item]"} {
		expect.Contains(t, line, env.Command("%s", line), "is unknown")
	}
	for _, line := range []string{"tempban @a[nme=B] 1d", "mute @a[nme=B]"} {
		expect.Contains(t, line, env.Command("%s", line), "is unknown")
	}
	for _, line := range []string{"kill @e [type=Item]", "kill @e [type=Item, r=5]", "kick @p [name=B]", "ban @a [name=B]"} {
		expect.Contains(t, line, env.Command("%s", line), "Leave out the space")
	}
	env.ExpectReplies([2]string{"testfor @e[typ=Item]", "Found A"})
	env.Command("setblock 2 4 2 command_block 0 replace {Command:kill @e[typ=Item]}")
	trigger(env)
	expect.Equal(t, "alive after a block's kill", env.Zone().Level.Players()[0].Alive(), false)
}

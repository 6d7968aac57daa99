package play_test

import (
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestSleepPassesTheNightAndSetsTheSpawn(t *testing.T) {
	head := geom.BlockPos{X: 1, Y: 4, Z: 2}
	env, a, b := servertest.Duel(t, "setblock 1 4 1 bed 0", "setblock 1 4 2 bed 8")
	click := &packet.Place{Pos: head.Side(geom.North), Face: uint8(geom.Up)}
	a.Send(click)
	env.Tick()
	expect.Equal(t, "by day", a.Messages(), []string{"tile.bed.noSleep()"})

	env.Command("time set 15000")
	env.Tick()
	a.Send(click)
	b.Send(click)
	env.Tick()
	expect.Equal(t, "B sees", servertest.One[*packet.UseBed](b), &packet.UseBed{Entity: a.ID, Pos: head})
	expect.Equal(t, "B is told", b.Messages(), []string{"tile.bed.occupied()"})
	a.Confirm()
	a.Stand(100)
	env.Ticks(2)
	expect.Equal(t, "night while B is up", env.Zone().World.IsDay(), false)

	b.Leave()
	env.Ticks(3)
	expect.Equal(t, "morning", env.Zone().World.TimeOfDay%24000 < 5, true)
	bedside := servertest.One[*packet.Teleport](a).Block()
	expect.Equal(t, "gets up at", bedside, geom.BlockPos{Y: 4, Z: 1})

	env.Restart()
	a = env.Join("A", servertest.Faraway)
	a.DieAndRespawn()
	expect.Equal(t, "respawns at", a.Pos.Block(), bedside)
	env.Command("setblock 1 4 2 air")
	a.DieAndRespawn()
	expect.Equal(t, "without the bed", servertest.One[*packet.GameState](a).Reason, packet.BedMissing)
}

func TestBlowWakesASleeperWithoutSettingTheSpawn(t *testing.T) {
	env, a, b := servertest.Duel(t, "setblock 1 4 1 bed 0", "setblock 1 4 2 bed 8", "time set 15000")
	a.Send(&packet.Place{Pos: geom.BlockPos{X: 1, Y: 4, Z: 2}, Face: uint8(geom.Up)})
	env.Tick()
	b.Punch(a.ID)
	env.Tick()
	expect.Equal(t, "animation", servertest.One[*packet.Animation](b), &packet.Animation{Entity: a.ID, Animation: 2})
	expect.Equal(t, "has a home", env.Zone().Level.Players()[0].HomeAt != nil, false)
}

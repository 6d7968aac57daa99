package play_test

import (
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

func TestHardcoreStaysHardAndBansTheDead(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Hardcore = true })
	env.Command("difficulty peaceful")
	env.Restart(func(c *config.Config) { c.Hardcore = false }) // the world keeps it
	a := env.Connect("A")
	joined := servertest.One[*packet.JoinGame](a)
	expect.Equal(t, "mode and difficulty", []uint8{joined.Gamemode, joined.Difficulty}, []uint8{8, uint8(world.Hard)})
	a.Settle()
	env.Command("kill A")
	a.Stand(1)
	env.Tick()
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	env.Tick()
	expect.Contains(t, "the reason", a.Kicked(), "Game over, man")
	env.Restart()
	_, err := env.LogIn("A")
	expect.Contains(t, "the reason", servertest.Refusal(err), "Death in Hardcore")
}

func TestTheWinnerOfAHardcoreGameComesHome(t *testing.T) {
	env := servertest.StartParallel(t, nearSighted, func(c *config.Config) { c.Hardcore = true })
	a := env.Join("A", servertest.Here)
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ end_portal")
	a.Stand(1)
	awaitDimension(t, env, a, world.End)
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ end_portal")
	a.Confirm()
	env.Tick()
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	awaitDimension(t, env, a, world.Overworld)
	expect.Equal(t, "the reason of a kick", a.Kicked(), "")
}

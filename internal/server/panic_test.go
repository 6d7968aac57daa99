package server_test

import (
	"fmt"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

type brokenCommands struct{ play.Commands }

func (brokenCommands) Typed(*play.Session, string) { panic("a bug in a command") }

func TestAPanicInAHandlerDropsOnlyItsPlayer(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	unlucky, other := env.Connect("A"), env.Connect("B")
	env.Server.Between(func(g *play.Game) { g.Commands = brokenCommands{g.Commands} })

	unlucky.Send(&packet.Say{Message: "/list"}, &packet.Say{Message: "after the panic"})
	other.Send(&packet.Say{Message: "still here"})
	env.Tick()
	expect.Equal(t, "the kick", unlucky.Kicked(), "Internal server error")
	expect.Equal(t, "what the other reads", other.Messages(), []string{"chat.type.text(B,still here)", "multiplayer.player.left(A)"})
	awaitMetric(t, env, `kicks_total{reason="server_error"}`, 1)

	logged := fmt.Sprint(env.Logs.FilterMessage("a packet handler failed").All())
	expect.Contains(t, "the log", logged, "a bug in a command")
	expect.Contains(t, "the log", logged, "brokenCommands.Typed")
	expect.Equal(t, "the kick on joining again", env.Connect("A").Kicked(), "")
}

func TestACrashOfTheGameSavesTheWorld(t *testing.T) {
	cfg := config.Default()
	cfg.Dir, cfg.Listen, cfg.Generator = t.TempDir(), "127.0.0.1:0", "flat"
	at, gold := geom.BlockPos{Y: 10}, block.GoldBlock.With(0)
	crashing, err := server.Start(cfg, zap.NewNop())
	expect.NoError(t, err)
	finished := crashing.Between(func(g *play.Game) {
		g.Home().World.Load(at.Chunk())
		g.Home().World.SetBlock(at, gold)
		panic("a bug")
	})
	expect.Equal(t, "the work finished", finished, false)
	expect.Equal(t, "the error", fmt.Sprint(crashing.Wait()), "the game crashed: a bug")

	next, err := server.Start(cfg, zap.NewNop())
	expect.NoError(t, err)
	var saved block.State
	next.Between(func(g *play.Game) { saved = g.Home().World.Load(at.Chunk()).Block(at.X, at.Y, at.Z) })
	expect.NoError(t, next.Close())
	expect.Equal(t, "the block", saved, gold)
}

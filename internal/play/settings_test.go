package play_test

import (
	"os"
	"path/filepath"
	"testing"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestResourcePackIsOffered(t *testing.T) {
	env := servertest.StartParallel(t)
	expect.Equal(t, "packs by default", len(servertest.All[*packet.ResourcePack](env.Connect("A"))), 0)
	pack := packet.ResourcePack{URL: "http://127.0.0.1/pack.zip", Hash: "abc"}
	env.Restart(func(c *config.Config) { c.ResourcePack, c.ResourcePackHash = pack.URL, pack.Hash })
	a := env.Connect("A")
	expect.Equal(t, "the pack", *servertest.One[*packet.ResourcePack](a), pack)
	a.Send(&packet.ResourcePackStatus{Hash: pack.Hash, Result: 1})
	env.Tick()
	expect.Equal(t, "online after declining", env.Online("A"), true)

	expect.NoError(t, os.WriteFile(filepath.Join(env.Config.WorldDir(), "resources.zip"), nil, 0o644))
	env.Restart()
	expect.Equal(t, "the world's own", servertest.One[*packet.ResourcePack](env.Connect("A")).URL, "level://world/resources.zip")
}

func TestBuildHeightAndWorldSizeLimitPlayers(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.MaxBuildHeight, c.MaxWorldSize = 64, 20 })
	a := env.Connect("A")
	expect.Equal(t, "the cut-off", servertest.One[*packet.Border](a).PortalLimit, 20)
	env.Command("gamemode creative A")
	a.Teleport(geom.Vec{X: 17.5, Y: 63, Z: 0.5})
	env.Command("fill 17 62 0 20 62 0 stone")
	env.Command("setblock 17 64 2 stone")
	env.Command("%s", servertest.Wielding("A", "dirt"))
	for _, floor := range []geom.BlockPos{{X: 19, Y: 62}, {X: 19, Y: 63}, {X: 20, Y: 62}} {
		a.Send(servertest.RightClick(floor))
	}
	a.Send(&packet.Dig{Status: packet.StartDigging, Pos: servertest.Cell(17, 64, 2)})
	env.Tick()
	expect.Contains(t, "the reason", a.Messages()[len(a.Messages())-1], "build.tooHigh(64)")
	for cell, id := range map[geom.BlockPos]block.ID{{X: 19, Y: 63}: block.Dirt, {X: 19, Y: 64}: block.Air, {X: 20, Y: 63}: block.Air, {X: 17, Y: 64, Z: 2}: block.Stone} {
		expect.Equal(t, "a block", env.Zone().World.Block(cell).ID(), id)
	}
}

func TestOperatorsNeedNotHearOfRcon(t *testing.T) {
	for heard, broadcast := range []bool{false, true} {
		env := servertest.Start(t, func(c *config.Config) { c.BroadcastRcon = broadcast })
		a := env.JoinOperator("A", geom.Vec{X: 0.5, Y: 4, Z: 0.5})
		env.Command("time set 0")
		env.Tick()
		expect.Equal(t, "lines", len(a.Messages()), heard)
	}
}

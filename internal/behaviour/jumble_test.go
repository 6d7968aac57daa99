package behaviour_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

var jumbles = flag.Int("jumbles", 1, "how many heaps TestAJumbleOfBlocksAndItemsHarmsNoTick builds")

// Nothing contains a panic in a block's or an entity's tick, so any blocks must get on with any others.
func TestAJumbleOfBlocksAndItemsHarmsNoTick(t *testing.T) {
	for seed := range *jumbles {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s, random := servertest.NewSite(t, "survival"), rand.New(rand.NewPCG(uint64(seed), 47))
			s.Run("gamerule randomTickSpeed 200", "effect A resistance 9999 4", "effect A haste 9999 100", "time set 15000")
			var items []item.ID
			for id := range item.RecordWait + 1 {
				if id.Known() {
					items = append(items, id)
				}
			}
			for _, i := range random.Perm(len(items)) {
				jumble(s, random, items[i])
			}
			s.Wait(100)
			expect.Equal(t, "errors", s.Logs.FilterLevelExact(zap.ErrorLevel).Len(), 0)
			expect.Equal(t, "still playing", s.Online("A"), true)
			s.Restart()
			s.Connect("A")
			s.Ticks(20)
			expect.Equal(t, "errors after a restart", s.Logs.FilterLevelExact(zap.ErrorLevel).Len(), 0)
		})
	}
}

// jumble sets a few blocks, may summon something, and uses an item in every way.
func jumble(s *servertest.Site, random *rand.Rand, held item.ID) {
	cell := func() geom.BlockPos { return servertest.Cell(5+random.IntN(7), 3+random.IntN(4), 5+random.IntN(7)) }
	for range 4 {
		s.Set(cell(), block.ID(random.IntN(int(block.DarkOakDoor)+1)).With(random.IntN(16)))
	}
	if kinds, at := s.Zone().Level.Makers.Names(), cell(); random.IntN(4) == 0 {
		s.Command("summon %s %d %d %d {Motion:[%.2f,%.2f,%.2f],Time:1,Fuse:20,Fire:%ds,TileID:%d,Item:{id:%ds,Count:1b}}",
			kinds[random.IntN(len(kinds))], at.X, at.Y, at.Z, random.NormFloat64(), random.NormFloat64(), random.NormFloat64(),
			random.IntN(2)*100, random.IntN(256), held)
	}
	s.Hold(fmt.Sprintf("%s 2 %d", held.Kind().Name, random.IntN(2)*random.IntN(16)))
	s.Set(servertest.Cell(8, 4, 8), block.Bedrock.With(0))
	s.Command("tp A 8.5 5 8.5 %d %d", random.IntN(360), random.IntN(90))
	s.Tick()
	s.Builder.Confirm()
	s.Builder.Send(&packet.Place{Pos: cell(), Face: uint8(random.IntN(6))}, servertest.UseHeld)
	s.Builder.Stand(random.IntN(40))
	dug := cell()
	s.Builder.Send(servertest.LetGo, &packet.Dig{Status: packet.StartDigging, Pos: dug}, &packet.Dig{Status: packet.FinishDigging, Pos: dug})
	s.Tick()
}

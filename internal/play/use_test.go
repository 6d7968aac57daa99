package play_test

import (
	"fmt"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestOnlyASneakingPlayerBuildsAgainstASign(t *testing.T) {
	s, sign := servertest.NewSite(t, "creative"), servertest.Cell(8, 4, 10)
	s.Set(sign, block.StandingSign.With(0))
	s.Hold("stone")
	s.ClickTop(sign)
	s.Expect(sign.Side(geom.Up), 0)
	s.Builder.Send(&packet.EntityAction{Action: packet.StartSneaking})
	s.ClickTop(sign)
	s.Expect(sign.Side(geom.Up), block.Stone.With(0))
}

func TestAPunchEatsCakeAndLightsRedstoneOre(t *testing.T) {
	s, cake, ore := servertest.NewSite(t, "survival"), servertest.Cell(8, 4, 10), servertest.Cell(9, 4, 10)
	s.Set(cake, block.Cake.With(0))
	s.Set(ore, block.RedstoneOre.With(0))
	s.Run("effect A hunger 5 255")
	s.Builder.Stand(10)
	s.Builder.Send(&packet.Dig{Status: packet.StartDigging, Pos: cake}, &packet.Dig{Status: packet.StartDigging, Pos: ore})
	s.Tick()
	s.Expect(cake, block.Cake.With(1))
	s.Expect(ore, block.LitRedstoneOre.With(0))
	s.Run("gamerule randomTickSpeed 4096")
	s.Wait(20)
	s.Expect(ore, block.RedstoneOre.With(0))
}

func TestABedIsMarkedWhileItIsSleptIn(t *testing.T) {
	s, head := servertest.NewSite(t, "survival"), servertest.Cell(8, 4, 10)
	s.Run("setblock 8 4 9 bed 0", "setblock 8 4 10 bed 8", "time set 15000")
	s.Tick()
	s.ClickTop(head)
	s.Expect(head, block.Bed.With(12))
	s.Builder.Send(&packet.EntityAction{Action: packet.LeaveBed})
	s.Tick()
	s.Expect(head, block.Bed.With(8))
}

func TestABowShootsUntilTheStepAfterItLeavesTheHand(t *testing.T) {
	for steps, arrows := range []int{1, 0} {
		t.Run(fmt.Sprint(steps, " steps"), func(t *testing.T) {
			env, a, b := servertest.Duel(t, servertest.Wielding("A", "bow"), "replaceitem entity A slot.hotbar.1 iron_sword", "replaceitem entity A slot.hotbar.2 arrow")
			a.Send(servertest.UseHeld)
			a.Stand(20)
			a.Send(&packet.SelectSlot{Slot: 1})
			a.Stand(steps)
			a.Send(servertest.LetGo)
			env.Tick()
			expect.Equal(t, "arrows", len(servertest.All[*packet.SpawnObject](b)), arrows)
			expect.Equal(t, "the bow and the sword", a.Carried()[36:38], []item.Stack{{ID: item.Bow, Count: 1, Damage: int16(arrows)}, item.One(item.IronSword)})
		})
	}
}

func TestASecondClickIsShownButDoesNotRestartAMeal(t *testing.T) {
	env, a, b := servertest.Duel(t, servertest.Wielding("A", "golden_apple"))
	a.Send(servertest.UseHeld)
	a.Stand(16)
	a.Send(servertest.UseHeld)
	a.Stand(16)
	env.Tick()
	expect.Equal(t, "animations", len(servertest.All[*packet.Animation](b)), 2)
	expect.Equal(t, "status", servertest.One[*packet.EntityStatus](a).Status, packet.StatusFinishedUsing)
}

func TestAPearlVanishesWhenItsThrowerLeaves(t *testing.T) {
	env, a, b := servertest.Duel(t, servertest.Wielding("A", "ender_pearl"))
	a.Send(&packet.Move{HasLook: true, Look: geom.Look{Pitch: -90}, OnGround: true}, servertest.UseHeld)
	env.Tick()
	pearl := servertest.One[*packet.SpawnObject](b).Entity
	a.Leave()
	env.Ticks(5)
	var gone []packet.EntityID
	for _, destroy := range servertest.All[*packet.Destroy](b) {
		gone = append(gone, destroy.Entities...)
	}
	expect.Equal(t, "removed", gone, []packet.EntityID{a.ID, pearl})
}

func TestGiveIsHeardOnlyIfAllOfItFits(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	for _, sounds := range []int{1, 0} {
		env.Command("give A saddle 20")
		env.Tick()
		expect.Equal(t, "sounds", len(servertest.All[*packet.Sound](a)), sounds)
	}
}

func TestWhatIsDroppedBeforeItsChunkHasLoadedIsSaved(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	env.Command("%s", servertest.Wielding("A", "diamond 7"))
	env.Command("tp A 5000 4 5000")
	env.Command("kill A")
	env.Restart()
	a := env.Connect("A")
	env.Ticks(20)
	expect.Equal(t, "on the ground", servertest.Tally(servertest.SeenOnTheGround(a.Got)), map[string]int{"diamond:0": 7})
}

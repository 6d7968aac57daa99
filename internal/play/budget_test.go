package play_test

import (
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// rogueAndWitness starts a server with a creative player at home, and another nearby.
func rogueAndWitness(t *testing.T) (env *servertest.Env, rogue, witness *servertest.Player) {
	env = servertest.Start(t)
	rogue, witness = env.Join("Rogue", home), env.Join("Witness", home.Add(geom.Vec{X: -6}))
	env.Command("gamemode creative Rogue")
	env.Tick()
	return env, rogue, witness
}

// ping is answered by a Statistics packet, once all before it has been handled.
var ping = &packet.Request{Action: packet.RequestStatistics}

func answered(p *servertest.Player) bool { return len(servertest.All[*packet.Statistics](p)) > 0 }

func TestWorkOverTheBudgetWaitsForThatPlayerAlone(t *testing.T) {
	repetitions := map[string]int{"sign": 200, "drop-heavy": 20, "select": 60, "stride": 300, "throw": 270, "book": 3, "anvil": 30}
	for _, f := range costliestForms() {
		if repetitions[f.name] == 0 {
			continue
		}
		t.Run(f.name, func(t *testing.T) {
			env, rogue, witness := rogueAndWitness(t)
			for _, line := range f.setUp {
				env.Command("%s", line)
			}
			all := f.first
			for n := range repetitions[f.name] {
				all = append(all, f.again(n, bystander{})...)
			}
			rogue.Send(append(all, ping)...)
			witness.Send(ping)
			env.Tick()
			if answered(rogue) || !answered(witness) {
				t.Fatalf("after a tick the sender is answered: %v; the other: %v", answered(rogue), answered(witness))
			}
			for ticks := 0; !answered(rogue); ticks++ {
				if ticks > 100 || rogue.Kicked() != "" {
					t.Fatalf("its packets still wait after %d ticks; kicked: %q", ticks, rogue.Kicked())
				}
				env.Tick()
			}
		})
	}
}

func TestEntitiesAreMadeAtABoundedRate(t *testing.T) {
	env, rogue, witness := rogueAndWitness(t)
	for range 30 {
		rogue.Send(give(heldSlot, stackOf(item.IronSword, 64, nil)))
		rogue.Send(slices.Repeat(packets{&packet.Dig{Status: packet.DropOne}}, 64)...)
	}
	const ticks = 39 // before any is picked up
	env.Ticks(ticks)
	made := len(servertest.All[*packet.SpawnObject](witness))
	if made < 1024 || made > 1024+2*ticks {
		t.Errorf("%d items were dropped, want 1,024 and then 2 a tick", made)
	}
}

func TestABusyHonestPlayerNeverWaits(t *testing.T) {
	env, player, _ := rogueAndWitness(t)
	player.Send(give(heldSlot, item.One(item.ID(block.Stone))))
	for n := range 100 {
		book := stackOf(item.WrittenBook, 1, noise(0))
		player.Send(&packet.Move{Vec: home.Add(geom.Vec{Z: float64(n % 2 * 4)}), HasPos: true, OnGround: true},
			&packet.Swing{}, clickOn(ground), &packet.Swing{}, &packet.Dig{Pos: table}, ping)
		if n%4 == 0 {
			player.Send(give(9, book), ping)
		}
		env.Tick()
		want := 1
		if n%4 == 0 {
			want++
		}
		if len(servertest.All[*packet.Statistics](player)) != want {
			t.Fatalf("packets waited in tick %d", n)
		}
	}
}

func TestAPlayerWhoWaitsIsStillReadInSteppedTicks(t *testing.T) {
	env, rogue, witness := rogueAndWitness(t)
	heavy := &packet.Place{Face: packet.NoFace, Item: stackOf(item.Book, 1, hollow(25000))}
	rogue.Send(slices.Repeat(packets{heavy}, 100)...)
	witness.Send(ping)
	env.Ticks(40) // longer than it takes to be throttled in real time
	rogue.Send(heavy)
	if !answered(witness) || rogue.Kicked() != "" {
		t.Errorf("the other is answered: %v; the sender is kicked: %q", answered(witness), rogue.Kicked())
	}
}

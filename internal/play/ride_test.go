package play_test

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

// quay is far from the spawn, whose chunks never unload.
var quay = geom.Vec{X: 1000.5, Y: 4, Z: 1000.5}

func underRules(rules string) servertest.Tweak { return func(c *config.Config) { c.Rules = rules } }

// board summons a vehicle beside the player, who gets in.
func board(env *servertest.Env, p *servertest.Player, kind string) packet.EntityID {
	env.Command("summon %s %f %f %f", kind, p.Pos.X, p.Pos.Y, p.Pos.Z+2)
	env.Tick()
	id := servertest.One[*packet.SpawnObject](p).Entity
	p.Send(&packet.UseEntity{Target: id, Action: packet.Interact})
	env.Tick()
	p.Confirm()
	env.Tick()
	return id
}

// vehiclesIn copies all that is not a player or an item.
func vehiclesIn(env *servertest.Env) (found []entity.Entity) {
	env.Server.Between(func(g *play.Game) {
		for _, e := range g.Home().Level.Entities() {
			if e.Player == nil && e.Kind != entity.ItemKind {
				found = append(found, *e)
			}
		}
	})
	return found
}

func TestARiddenVehicleIsSavedOnce(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	board(env, env.Join("A", quay), "MinecartRideable")
	env.Command("save-all")
	env.Restart()
	b := env.Join("B", quay.Add(geom.Vec{X: 5}))
	expect.Equal(t, "carts without their rider", len(vehiclesIn(env)), 0)
	b.Leave()
	env.Ticks(110)

	a := env.Connect("A")
	for len(servertest.All[*packet.Attach](a)) == 0 && len(a.Chunks) < 50 {
		env.Tick()
	}
	expect.Equal(t, "what it rides", servertest.One[*packet.Attach](a).Vehicle, servertest.One[*packet.SpawnObject](a).Entity)
	a.Confirm()
	a.Send(&packet.Steer{Flags: 2})
	env.Tick()
	env.Restart()
	env.Join("B", quay.Add(geom.Vec{X: 5}))
	expect.Equal(t, "carts once the rider has got off", len(vehiclesIn(env)), 1)
	env.Connect("A")
	env.Ticks(5)
	expect.Equal(t, "carts once it is back", len(vehiclesIn(env)), 1)
}

func TestAMountThatIsNotSimulatedOutlastsOtherRides(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	env.Join("A", servertest.Here)
	env.Stop()
	horse := nbt.Compound{{Name: "id", Tag: nbt.String("EntityHorse")}}
	file := filepath.Join(env.Config.WorldDir(), "playerdata", offline.NameToUUID("A").String()+".dat")
	savetest.WriteDat(t, file, nbt.Compound{{Name: "Riding", Tag: horse}})
	env.Restart()
	a := env.Connect("A")
	a.Settle()
	board(env, a, "Boat")
	env.Restart()
	a = env.Connect("A")
	a.Settle()
	expect.Equal(t, "boats", len(vehiclesIn(env)), 1)
	a.Send(&packet.Steer{Flags: 2})
	env.Tick()
	env.Stop()
	expect.Equal[any](t, "what the file rides", savetest.Tree(t, savetest.Dat(t, file))["Riding"], map[string]any{"id": "EntityHorse"})
}

func TestASilentRiderIsSentTheWayAhead(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	a := env.Join("A", quay)
	env.Command("fill 1000 4 1000 1000 4 1060 golden_rail")
	env.Command("fill 1000 3 1000 1000 3 1060 redstone_block")
	a.Teleport(quay.Add(geom.Vec{Z: 100}))
	env.Command("fill 1000 4 1061 1000 4 1160 golden_rail")
	env.Command("fill 1000 3 1061 1000 3 1160 redstone_block")
	a.Teleport(quay)
	env.Ticks(110)
	board(env, a, "MinecartRideable")
	a.Send(&packet.Steer{Forward: 0.98})
	env.Ticks(330)
	at := vehiclesIn(env)[0].Pos
	if at.Z < 1110 || !a.Chunks[at.Chunk()] {
		t.Errorf("the cart is at %v; its rider has that chunk: %v", at, a.Chunks[at.Chunk()])
	}
}

func TestARiderTakesItsVehiclesFall(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	a := env.JoinVulnerable("A", servertest.Here)
	board(env, a, "MinecartRideable")
	env.Command("tp @e[type=MinecartRideable] ~ ~10 ~")
	env.Ticks(40)
	expect.Equal(t, "health", a.Endure(1), 13)
}

func TestASpectatorGetsOffAndCannotGetOn(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	a := env.Join("A", servertest.Here)
	boat := board(env, a, "Boat")
	env.Command("gamemode 3 A")
	a.Send(&packet.UseEntity{Target: boat, Action: packet.Interact})
	env.Tick()
	expect.Equal(t, "what it rides", servertest.One[*packet.Attach](a).Vehicle, -1)
}

func TestSteeringIsHeldToTheRules(t *testing.T) {
	t.Parallel()
	rowed := func(rules string, forward float32) (distance float64, kicked string) {
		env := servertest.Start(t, underRules(rules))
		a := env.Join("A", servertest.Here)
		board(env, a, "Boat")
		a.Send(&packet.Steer{Forward: forward})
		env.Ticks(3)
		if a.Kicked() != "" {
			return 0, a.Kicked()
		}
		return vehiclesIn(env)[0].Pos.Z - servertest.Here.Z - 2, ""
	}
	honest, _ := rowed("strict", 0.98)
	greedy, _ := rowed("strict", 50)
	if honest <= 0 || greedy != honest {
		t.Errorf("a held key rows %v, and a forged one %v", honest, greedy)
	}
	_, kicked := rowed("strict", float32(math.NaN()))
	expect.Contains(t, "the kick", kicked, "Invalid move packet")
	ignored, kicked := rowed("vanilla", float32(math.NaN()))
	if ignored != 0 || kicked != "" {
		t.Errorf("under vanilla's rules NaN rows %v, and draws %q", ignored, kicked)
	}
}

func TestTheStrictRulesPlaceARiderWhoseBoatIsGone(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, underRules("strict"))
	a := env.Join("A", servertest.Here)
	board(env, a, "Boat")
	env.Command("kill @e[type=Boat]")
	env.Ticks(2)
	seat := servertest.Here.Add(geom.Vec{X: 0.4, Y: -0.65, Z: 2})
	placed := servertest.One[*packet.Teleport](a).Vec
	if placed.DistSq(seat) > 1e-6 {
		t.Errorf("it is put at %v, not at %v", placed, seat)
	}
}

// A client has a boat at its wire position, which is not quite the server's.
func TestAPlayerMayStandOnABoat(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"vanilla", "strict"} {
		env := servertest.Start(t, underRules(rules))
		deck := servertest.Here.Up(0.6 + 1.0/32)
		env.Command("summon Boat %f 4.0 %f", deck.X, deck.Z)
		a := env.Join("A", deck)
		for range 40 {
			a.Move(deck, true)
			env.Tick()
			expect.Equal(t, rules+": corrections", len(servertest.All[*packet.Teleport](a)), 0)
		}
	}
}

package entity_test

import (
	"slices"
	"testing"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

const pigSaddle metadata.Index = 16

var pigKind = entity.KindNamed("Pig")

// pig is all that a new kind takes, besides its row among the makers.
type pig struct {
	entity.Living
	drive physics.Drive
}

func makePig(l *entity.Level, kind *entity.Kind) entity.Actor {
	p := &pig{}
	l.InitLiving(p, kind, geom.Vec{})
	p.Voice.Hurt, p.Voice.Die = "mob.pig.say", "mob.pig.death"
	return p
}

func (p *pig) Update() { p.Step(func() physics.Drive { return p.drive }) }

func (p *pig) Load(saved nbt.Compound) error {
	p.Metadata.SetInt(pigSaddle, int32(nbt.Bool(nbt.Flag(saved, "Saddle"))))
	return p.Living.Load(saved)
}

func (p *pig) Save(c *nbt.Compound) {
	p.Living.Save(c)
	c.Set("Saddle", nbt.Byte(p.Metadata.Int(pigSaddle)))
}

func (p *pig) Interact(rider *entity.Player) bool {
	return p.Metadata.Int(pigSaddle) != 0 && rider.Mount(&p.Entity)
}

func (p *pig) Die(entity.Damage) { p.Level.Spill(p.Pos, item.One(item.Porkchop)) }
func (p *pig) Vanish()           { p.Level.SpawnExperience(p.Pos, 1) }

// pasture is far from the spawn, so that its chunk is not loaded until a player comes.
var pasture = geom.Vec{X: 1000.5, Y: 4, Z: 8.5}

func allowPigs(env *servertest.Env) {
	env.Server.Between(func(g *play.Game) { g.Home().Level.Makers[pigKind] = makePig })
}

// savedPigs gives the tree of each pig that is in the level.
func savedPigs(env *servertest.Env) (trees []nbt.Compound) {
	env.Server.Between(func(g *play.Game) {
		for _, e := range g.Home().Level.Entities() {
			if e.Kind == pigKind {
				trees = append(trees, e.Saved())
			}
		}
	})
	return trees
}

func entryOf(entries []metadata.Entry, index metadata.Index) metadata.Entry {
	return entries[slices.IndexFunc(entries, func(e metadata.Entry) bool { return e.Index == index })]
}

// comeBack restarts the server, and gives a player all that it was sent on its way to the pasture.
func comeBack(env *servertest.Env, withPigs bool) *servertest.Player {
	env.Restart()
	env.Server.Between(func(g *play.Game) { delete(g.Home().Level.Makers, pigKind) })
	if withPigs {
		allowPigs(env)
	}
	a := env.Connect("A")
	joined := slices.Clone(a.Got)
	a.Confirm()
	env.Ticks(20)
	a.Got = append(joined, a.Got...)
	return a
}

func TestPigIsHitAndSaved(t *testing.T) {
	env := servertest.Start(t)
	allowPigs(env)
	a := env.Join("A", pasture)

	env.Command(`summon Pig 1002.5 4 8.5 {Saddle:1b,Mine:{a:[1,2]},Equipment:[{},{},{},{},{id:pumpkin,Count:1}]}`)
	env.Tick()
	seen := servertest.One[*packet.SpawnMob](a)
	if seen.Type != 90 || entryOf(seen.Metadata, metadata.Health).Float != 10 || entryOf(seen.Metadata, pigSaddle).Int != 1 {
		t.Errorf("shown as %+v", seen)
	}
	attributes := servertest.All[*packet.Attributes](a)[0].Attributes
	if len(attributes) != 2 || attributes[0].Base != 10 || attributes[1].Base != 0.25 {
		t.Errorf("its attributes are %+v", attributes)
	}
	if worn := servertest.All[*packet.Equipment](a)[0]; worn.Entity != seen.Entity || worn.Slot != 4 {
		t.Errorf("it wears %+v", worn)
	}

	env.Ticks(5)
	a.Send(&packet.UseEntity{Target: seen.Entity, Action: packet.Attack})
	env.Tick()
	if status := servertest.One[*packet.EntityStatus](a); status.Entity != seen.Entity || status.Status != packet.StatusHurt {
		t.Errorf("the hit shows as %+v", status)
	}
	if push := servertest.All[*packet.Velocity](a)[0]; push.Entity != seen.Entity || push.VX <= 0 || push.VY <= 0 {
		t.Errorf("it is knocked back by %+v", push)
	}
	if sound := servertest.All[*packet.Sound](a)[0]; sound.Sound != "mob.pig.say" {
		t.Errorf("it sounds like %+v", sound)
	}
	env.Ticks(40)
	before := savedPigs(env)[0]

	comeBack(env, false)
	if len(savedPigs(env)) != 0 {
		t.Error("it is live without a maker")
	}
	env.Command("setblock 1000 9 8 stone") // so that its chunk is written again

	a = comeBack(env, true)
	seen = servertest.One[*packet.SpawnMob](a)
	if entryOf(seen.Metadata, metadata.Health).Float != 9 || seen.Fixed.Vec().X < 1003.5 {
		t.Errorf("it comes back as %+v", seen)
	}
	after := savedPigs(env)[0]
	for _, name := range []string{"Mine", "Saddle", "Equipment", "UUIDMost", "UUIDLeast", "Pos"} {
		was, had := nbt.Get[nbt.Tag](before, name)
		now, _ := nbt.Get[nbt.Tag](after, name)
		if !had || !nbt.Equal(was, now) {
			t.Errorf("%s: %v became %v", name, was, now)
		}
	}
}

func TestRiderIsShownOnItsVehicle(t *testing.T) {
	env := servertest.Start(t)
	allowPigs(env)
	a := env.Join("A", pasture)
	env.Command(`summon Pig 1002.5 9 8.5 {Riding:{id:Pig}}`)
	env.Tick()
	pigs, attach := servertest.All[*packet.SpawnMob](a), servertest.One[*packet.Attach](a)
	if len(pigs) != 2 || *attach != (packet.Attach{Entity: pigs[0].Entity, Vehicle: pigs[1].Entity}) {
		t.Fatalf("%+v for %d pigs", attach, len(pigs))
	}

	env.Ticks(30)
	moves := map[packet.EntityID]int{}
	for _, move := range servertest.All[*packet.EntityMove](a) {
		moves[move.Entity]++
	}
	if moves[attach.Entity] != 0 || moves[attach.Vehicle] == 0 {
		t.Errorf("moves by entity: %v, want only the vehicle's", moves)
	}

	env.Command("tp @e[type=Pig,c=-1] 1002.5 4 12.5") // the farther one rides
	env.Ticks(3)
	if off := servertest.One[*packet.Attach](a); *off != (packet.Attach{Entity: attach.Entity, Vehicle: -1}) {
		t.Errorf("it gets off with %+v", off)
	}
	if !slices.ContainsFunc(servertest.All[*packet.EntityTeleport](a), func(p *packet.EntityTeleport) bool { return p.Entity == attach.Entity }) {
		t.Error("no position follows the ride")
	}
}

func TestPlayerGetsOnAndOff(t *testing.T) {
	env := servertest.Start(t)
	allowPigs(env)
	a := env.Join("A", pasture)
	env.Command(`summon Pig 1002.5 4 8.5 {Saddle:1b}`)
	env.Tick()
	saddled := servertest.One[*packet.SpawnMob](a).Entity

	a.Send(&packet.UseEntity{Target: saddled, Action: packet.Interact})
	env.Tick()
	if on := servertest.One[*packet.Attach](a); on.Vehicle != saddled {
		t.Errorf("it gets on with %+v", on)
	}
	a.Send(&packet.EntityAction{Action: packet.StartSneaking})
	env.Tick()
	if off := servertest.One[*packet.Attach](a); off.Vehicle != -1 || len(servertest.All[*packet.Teleport](a)) != 2 {
		t.Errorf("it gets off with %+v in %s", off, servertest.IDs(a.Got))
	}
}

package mob

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	guardianFlagsIndex metadata.Index = 16
	beamTargetIndex    metadata.Index = 17

	swimmingBit = 0x02
	elderBit    = 0x04

	statusBeam entity.Status = 21
)

// The sounds of guardians.
var (
	elderSounds    = guardianSounds("mob.guardian.elder")
	strandedSounds = guardianSounds("mob.guardian.land")
)

func guardianSounds(family string) Sounds {
	return Sounds{Idle: family + ".idle", Hurt: family + ".hit", Death: family + ".death", Volume: 1, Gap: 160}
}

type guardian struct {
	Mob
	wander          guardianWander
	elder, swimming bool
}

func makeGuardian(l *entity.Level, kind *entity.Kind) entity.Actor {
	g := &guardian{wander: guardianWander{ai.Wander{Speed: 1, Odds: 80}}}
	g.init(g, l, kind)
	g.Gills = true
	g.Goals.Add(4, &beam{guardian: g})
	g.Goals.Add(5, &guardianGoHome{ai.GoHome{Speed: 1}})
	g.Goals.Add(7, &g.wander)
	g.Goals.Add(8, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	g.Goals.Add(8, &ai.Watch{Of: GuardianKind, Range: 12, Chance: 0.01})
	g.Goals.Add(9, &ai.LookAround{})
	g.Targets.Add(1, &ai.Nearest{Only: g.preysOn, Sight: true})
	return g
}

// A guardian looks where it swims.
type (
	guardianWander struct{ ai.Wander }
	guardianGoHome struct{ ai.GoHome }
)

func (*guardianWander) Uses() ai.Uses { return ai.Move | ai.Look }
func (*guardianGoHome) Uses() ai.Uses { return ai.Move | ai.Look }

func (g *guardian) preysOn(e *entity.Entity) bool {
	return (e.Player != nil || e.Kind == SquidKind) && g.DistSq(e) > 3*3
}

func (g *guardian) showFlags() {
	var flags int32
	if g.swimming {
		flags |= swimmingBit
	}
	if g.elder {
		flags |= elderBit
	}
	g.Metadata.SetInt(guardianFlagsIndex, flags)
}

func (g *guardian) becomeElder() {
	const side = float32(1.9975)
	g.elder, g.wander.Odds = true, 400
	g.SetPersistent(true)
	g.SetSize(side, side, side/2)
	g.Attribute(entity.SpeedKey).SetBase(float64(float32(0.3)))
	g.Attribute(entity.AttackKey).SetBase(8)
	g.Attribute(entity.MaxHealthKey).SetBase(80)
	g.showFlags()
}

func (g *guardian) Update() {
	switch {
	case !g.InWater:
		g.Sounds = strandedSounds
	case g.elder:
		g.Sounds = elderSounds
	default:
		g.Sounds = g.traits.Sounds
	}
	g.Mob.Update()
	if !g.InWater && g.OnGround {
		g.flop()
	}
	if g.switchedOn(beamTargetIndex) {
		g.Yaw = g.HeadYaw
	}
}

func (g *guardian) flop() {
	l := g.Level
	g.Push(geom.Vec{X: float64(l.UpTo(0.8) - 0.4), Y: 0.5, Z: float64(l.UpTo(0.8) - 0.4)})
	g.Yaw, g.OnGround = l.UpTo(360), false
}

func (g *guardian) Think() {
	if !g.elder {
		return
	}
	if (g.Age+int(g.ID))%1200 == 0 {
		g.curse()
	}
	if g.Home.Radius == 0 {
		g.Home = ai.Home{Cell: g.Pos.Block(), Radius: 16}
	}
}

func (g *guardian) curse() {
	fatigue := item.Effect{ID: item.MiningFatigue, Amplifier: 2, Ticks: 6000}
	stillTired := func(e item.Effect) bool {
		return e.ID == fatigue.ID && e.Amplifier >= fatigue.Amplifier && e.Ticks >= 1200
	}
	for _, p := range g.Level.Players() {
		if g.Near(&p.Entity, 50) && !p.Mode.Invulnerable() && !slices.ContainsFunc(p.Effects(), stillTired) {
			p.Client.Cursed()
			p.AddEffect(fatigue)
		}
	}
}

// Steer eases into its pace, climbs by the slope, and sways.
func (g *guardian) Steer() {
	g.swimming = g.Course.Wanted && g.Navigator.Busy()
	g.showFlags()
	if !g.swimming {
		g.SetPace(0)
		return
	}
	way := g.Course.To.Sub(g.Pos).Normalise()
	g.TurnToward(ai.YawOf(way), ai.TurnRate)
	g.BodyYaw = g.Yaw
	pace := g.Drive.GroundSpeed
	pace += (float32(g.Course.Speed*g.Speed()) - pace) / 8
	g.SetPace(pace)

	phase, yaw := float32((g.Age+int(g.ID))%(1<<16)), entity.Radians(g.Yaw)
	sin, cos := geom.Sin(yaw), geom.Cos(yaw)
	sway, bob := geom.Sin(phase*0.5)*0.05, geom.Sin(phase*0.75)*0.0125
	g.Motion = g.Motion.Add(geom.Vec{X: float64(sway * cos), Y: float64(bob * (sin + cos)), Z: float64(sway * sin)})
	g.Motion.Y += float64(float64(pace) * way.Y * 0.1)
	g.LookAt(g.Eyes().Add(way))
}

// Propel knows no gravity in water.
func (g *guardian) Propel() {
	if !g.InWater || g.NoAI() {
		g.Mob.Propel()
		return
	}
	thrust, yaw := min(g.Drive.Forward*0.98, 1)*0.1, entity.Radians(g.Yaw)
	g.Motion = g.Motion.Add(geom.Vec{X: float64(-geom.Sin(yaw) * thrust), Z: float64(geom.Cos(yaw) * thrust)})
	g.Drift()
	g.Motion = g.Motion.Scale(float64(float32(0.9)))
	if !g.swimming && g.Target == nil {
		g.Motion.Y -= 0.005
	}
}

// Suffer has its spikes hurt an attacker, unless they are drawn in for swimming.
func (g *guardian) Suffer(d entity.Damage) bool {
	g.wander.Now = true
	if !g.swimming && (d.Cause == entity.Melee || d.Cause == entity.MobMelee) && d.By != nil {
		d.By.Hurt(entity.Damage{Cause: entity.Thorns, Amount: 2, Direct: &g.Entity, By: &g.Entity})
		d.By.MakeSound("damage.thorns", 0.5, 1)
	}
	return g.Mob.Suffer(d)
}

func (g *guardian) Appeal(pos geom.BlockPos) float32 {
	if g.Level.World.Block(pos).IsWater() {
		return 9.5 + g.BrightnessAt(pos)
	}
	return g.Mob.Appeal(pos)
}

// MaySpawn is seldom true under the open sky, which water does not hide.
func (g *guardian) MaySpawn() bool {
	w, cell := g.Level.World, g.Pos.Block()
	for w.Block(cell).IsWater() {
		cell = cell.Side(geom.Up)
	}
	return w.Difficulty != world.Peaceful && (!g.UnderSky(cell) || g.OneIn(20))
}

func (g *guardian) DropLoot(looting int) {
	g.Mob.DropLoot(looting)
	chance := float32(1+looting) / float32(3+looting)
	if g.Chance(chance) {
		g.Drop(Loot{Item: item.Fish, Min: 1, Max: 1}, 0)
	} else if g.Chance(chance) {
		g.Drop(Loot{Item: item.PrismarineCrystals, Min: 1, Max: 1}, 0)
	}
	if g.elder {
		g.Drop(Loot{Item: item.OfBlock(block.Sponge), Damage: 1, Min: 1, Max: 1, Player: true}, 0)
	}
}

// Load reads the health first, so that a summoned elder has a plain guardian's.
func (g *guardian) Load(saved nbt.Compound) error {
	err := g.Mob.Load(saved)
	if nbt.Flag(saved, "Elder") {
		g.becomeElder()
	}
	return err
}

func (g *guardian) Save(c *nbt.Compound) {
	g.Mob.Save(c)
	c.Set("Elder", nbt.Bool(g.elder))
}

package object

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/physics"
)

// stand is an armour stand: a living entity with no will.
type stand struct {
	entity.Living
	flags         standFlags
	disabledSlots int32
	punchedAt     int64 // the world's age
	stillness     entity.Stillness
}

type standFlags int32

const (
	small standFlags = 1 << iota
	noGravity
	showsArms
	noBasePlate
	marker
)

// standFlagTags has the tag of each bit.
var standFlagTags = [...]string{"Small", "NoGravity", "ShowArms", "NoBasePlate", "Marker"}

var standLimbs = [...]struct {
	name   string
	atRest [3]float32
}{
	{name: "Head"}, {name: "Body"},
	{"LeftArm", [3]float32{-10, 0, -10}}, {"RightArm", [3]float32{-15, 0, 10}},
	{"LeftLeg", [3]float32{-1, 0, -1}}, {"RightLeg", [3]float32{1, 0, 1}},
}

// MakeStand is the maker of armour stands.
func MakeStand(l *entity.Level, kind *entity.Kind) entity.Actor {
	s := &stand{punchedAt: math.MinInt32}
	l.InitLiving(s, kind, geom.Vec{})
	s.Inanimate = true
	return s
}

// PlaceStand puts a stand in a cell, turned to a player and with some tags of its item.
func PlaceStand(p *entity.Player, cell geom.BlockPos, fromItem nbt.Compound) error {
	const eighth = 45
	l := p.Level
	yaw := eighth * geom.Floor((math.Remainder(float64(p.Yaw-180), 360)+eighth/2.0)/eighth)
	tags := nbt.Compound{
		{Name: "Rotation", Tag: nbt.ListOf(nbt.Float(yaw), 0)},
		{Name: "Silent", Tag: nbt.Bool(true)},
		{Name: "Air", Tag: nbt.Short(300)},
		{Name: "Pose", Tag: nbt.Compound{
			{Name: "Head", Tag: anglesTag([3]float32{l.UpTo(5), l.UpTo(20) - 10, 0})},
			{Name: "Body", Tag: anglesTag([3]float32{0, l.UpTo(10) - 5, 0})},
		}},
	}.Merged(fromItem)
	for _, notItsOwn := range [...]string{"Riding", "UUIDMost", "UUIDLeast", "UUID"} {
		tags.Delete(notItsOwn)
	}
	return l.Summon(entity.StandKind.Name, cell.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}), tags)
}

func (s *stand) has(flag standFlags) bool { return s.flags&flag != 0 }
func (s *stand) invisible() bool          { return s.Metadata.Flag(metadata.Invisible) }

func (s *stand) Update() {
	if s.has(noGravity) {
		s.Hover(&s.stillness)
	} else {
		s.Step(func() physics.Drive { return physics.Drive{} })
	}
	switch {
	case s.has(marker) && s.Width != 0:
		s.Resize(0, 0)
	case !s.has(marker) && s.Width == 0:
		s.Resize(s.Kind.Width, s.Kind.Height)
	}
}

// Suffer never counts as a hit, so there is no sound, knockback or wear.
func (s *stand) Suffer(d entity.Damage) bool {
	const burnSeconds, flamesHarm, burnHarm = 5, 0.15, 4
	switch {
	case s.Removed:
	case d.Cause == entity.Void:
		s.Removed = true
	case s.invisible() || s.has(marker):
	case d.Cause.Blast():
		s.collapse()
	case d.Cause == entity.Flames && s.Fire <= 0:
		s.Ignite(burnSeconds)
	case d.Cause == entity.Flames:
		s.char(flamesHarm)
	case d.Cause == entity.Burning:
		s.char(burnHarm)
	case d.Cause == entity.Shot:
		d.Direct.Removed = true
		s.takeBlow(d)
	case d.Cause == entity.Melee:
		s.takeBlow(d)
	}
	return false
}

func (s *stand) char(harm float32) {
	const ashes = 0.5
	if s.Health()-harm <= ashes {
		s.collapse()
		return
	}
	s.SetHealth(s.Health() - harm)
}

func (s *stand) takeBlow(d entity.Damage) {
	const secondPunchTicks = 5
	mode, now := entity.Survival, s.Level.World.Age
	if d.By != nil && d.By.Player != nil {
		mode = d.By.Player.Mode
	}
	switch {
	case mode == entity.Adventure || mode == entity.Spectator:
	case mode == entity.Creative:
		s.splinter()
		s.Removed = true
	case d.Cause == entity.Melee && now-s.punchedAt > secondPunchTicks:
		s.punchedAt = now
	default:
		s.Level.DropFromBlock(s.Pos.Block(), item.One(item.ArmourStand))
		s.collapse()
		s.splinter()
	}
}

// collapse removes it, and drops what it wears.
func (s *stand) collapse() {
	s.Removed = true
	for slot := range equipmentSlots {
		stack := s.Equipped(slot)
		if !stack.Empty() {
			s.Level.DropFromBlock(s.Pos.Block().Side(geom.Up), stack.Take(stack.Size()))
		}
	}
}

func (s *stand) splinter() {
	const blockDust = 38
	side, height := float64(s.Width/4), float64(s.Height)
	s.Level.Audience.Particles(entity.Particles{
		Kind: blockDust, Arguments: []int32{int32(block.Planks)},
		At: s.Pos.Up(height / 1.5), Spread: geom.Vec{X: side, Y: height / 4, Z: side}, Speed: 0.05, Count: 10,
	})
}

func (s *stand) Load(saved nbt.Compound) error {
	s.flags = 0
	for bit, name := range standFlagTags {
		s.flags |= standFlags(nbt.Bool(nbt.Flag(saved, name))) << bit
	}
	s.Metadata.Define(metadata.Entry{Index: metadata.StandFlags, Type: metadata.Byte, Int: int32(s.flags)})
	pose, _ := nbt.Get[nbt.Compound](saved, "Pose")
	for i, limb := range standLimbs {
		angles, posed := tag.Triple[float32](pose, limb.name)
		if !posed {
			angles = limb.atRest
		}
		s.Metadata.Define(metadata.Entry{Index: metadata.StandPose + metadata.Index(i), Type: metadata.Rotation, Rotation: angles})
	}
	s.Metadata.SetFlag(metadata.Invisible, nbt.Flag(saved, "Invisible"))
	s.Solid, s.NoClip, s.Anchored = !s.has(marker), s.has(noGravity), s.invisible()
	s.disabledSlots, s.stillness = tag.Number[int32](saved, "DisabledSlots"), entity.Stillness{}
	err := s.Living.Load(saved)
	s.HeadYaw = 0 // vanilla never turns it, and so sends no S19
	return err
}

func (s *stand) Save(c *nbt.Compound) {
	s.Living.Save(c)
	for bit, name := range standFlagTags {
		c.Set(name, nbt.Bool(s.has(1<<bit)))
	}
	if !s.has(marker) {
		c.Delete("Marker")
	}
	c.Set("Invisible", nbt.Bool(s.invisible()))
	c.Set("DisabledSlots", nbt.Int(s.disabledSlots))
	pose := nbt.Compound{}
	for _, entry := range s.Metadata.All() {
		if entry.Type != metadata.Rotation {
			continue
		}
		limb := standLimbs[entry.Index-metadata.StandPose]
		if entry.Rotation != limb.atRest {
			pose.Set(limb.name, anglesTag(entry.Rotation))
		}
	}
	c.Set("Pose", pose)
}

func anglesTag(angles [3]float32) nbt.List {
	return nbt.ListOf(nbt.Float(angles[0]), nbt.Float(angles[1]), nbt.Float(angles[2]))
}

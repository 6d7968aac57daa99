package mob

import (
	"fmt"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/random"
)

const (
	slimeSizeIndex metadata.Index = 16

	// maxSlimeSize bounds the Size tag, since a move costs by the cube of the box.
	maxSlimeSize = 32
)

// slimeBreed is where magma cubes differ from slimes in numbers.
type slimeBreed struct {
	smallHop, bigHop string // sounds
	landsAloudFrom   int    // a size
	patience         int    // multiplies the wait between hops
	extraHarm        int
	armourPerSize    int
}

var greenBreed = slimeBreed{smallHop: "mob.slime.small", bigHop: "mob.slime.big", landsAloudFrom: 3, patience: 1}

type slime struct {
	Mob
	breed       *slimeBreed
	size        int
	heading     float32
	hopWait     int
	wasOnGround bool
}

func makeSlime(l *entity.Level, kind *entity.Kind) entity.Actor {
	s := &slime{}
	s.initSlime(s, l, kind, &greenBreed)
	return s
}

func (s *slime) initSlime(self Species, l *entity.Level, kind *entity.Kind, breed *slimeBreed) {
	s.init(self, l, kind)
	s.breed = breed
	s.resize(1)
	s.Goals.Add(1, &slimeFloat{})
	s.Goals.Add(2, &slimeChase{slime: s})
	s.Goals.Add(3, &slimeTurn{slime: s})
	s.Goals.Add(5, &slimeHop{})
	s.Targets.Add(1, &ai.Nearest{Of: entity.PlayerKind, Spot: true})
	s.Targets.Add(3, &ai.Nearest{Of: IronGolemKind, Spot: true})
}

// resize also heals it.
func (s *slime) resize(size int) {
	s.size, s.OwnArmour = size, size*s.breed.armourPerSize
	s.Metadata.SetInt(slimeSizeIndex, int32(size))
	scale := float32(size)
	s.SetSize(s.Kind.Width*scale, s.Kind.Height*scale, s.Kind.EyeHeight*scale)
	s.Attribute(entity.MaxHealthKey).SetBase(float64(size * size))
	s.Attribute(entity.SpeedKey).SetBase(float64(0.2 + float32(0.1*scale)))
	s.SetHealth(s.MaxHealth())
	sound := "mob.slime.big"
	if size == 1 {
		sound = "mob.slime.small"
	}
	s.Sounds.Hurt, s.Sounds.Death, s.Sounds.Volume = sound, sound, 0.4*scale
}

func (s *slime) Born(leader Species) {
	doublings := s.Between(0, 2)
	if doublings < 2 && s.Chance(0.5*s.Hardship()) {
		doublings++
	}
	s.resize(1 << doublings)
	s.Mob.Born(leader)
}

// MaySpawn is true in swamps by the moon, and deep in slime chunks.
func (s *slime) MaySpawn() bool {
	w, cell := s.Level.World, s.Pos.Block()
	if w.Difficulty == world.Peaceful || w.LevelType() == "flat" && !s.OneIn(4) {
		return false
	}
	swamp := w.BiomeAt(cell).ID == biome.Swampland && s.Pos.Y > 50 && s.Pos.Y < 70
	if swamp && s.Chance(0.5*w.Moon()) && int(w.Brightness(cell)) <= s.Between(0, 7) {
		return true
	}
	return s.Pos.Y < 40 && s.OneIn(10) && SlimeChunk(w.Seed, cell.Chunk())
}

// SlimeChunk reports whether slimes spawn deep in a chunk. Some of the products wrap at 32 bits, as in vanilla.
func SlimeChunk(seed int64, pos geom.ChunkPos) bool {
	x, z := pos.X, pos.Z
	seed += int64(x*x*4987142) + int64(x*5947611) + int64(z*z)*4392871 + int64(z*389711)
	return random.New(seed^987234911).Intn(10) == 0
}

func (s *slime) Update() {
	s.Mob.Update()
	if s.OnGround && !s.wasOnGround && s.size >= s.breed.landsAloudFrom {
		s.MakeSound(s.hopSound(), s.Sounds.Volume, s.VoicePitch()/0.8)
	}
	s.wasOnGround = s.OnGround
	if !s.harms() {
		return
	}
	golem := s.Nearest(IronGolemKind, 0.2, 0, nil)
	if golem != nil && s.engulfs(golem) {
		s.Strike(golem)
	}
}

// Steer turns to the heading, and moves only in hops.
func (s *slime) Steer() {
	s.TurnToward(s.heading, ai.TurnRate)
	s.Face(s.Yaw)
	if !s.Course.Wanted {
		s.Drive.Forward = 0
		return
	}
	s.Course.Wanted = false
	if s.OnGround && s.hopWait > 0 {
		s.hopWait--
		s.SetPace(0)
		return
	}
	s.SetPace(float32(s.Course.Speed * s.Speed()))
	if s.OnGround {
		s.hop()
	}
}

func (s *slime) hop() {
	s.hopWait = s.Between(10, 29) * s.breed.patience
	if s.Target != nil && s.harms() {
		s.hopWait /= 3
	}
	s.PressJump()
	s.MakeSound(s.hopSound(), s.Sounds.Volume, s.VoicePitch()*0.8)
}

func (s *slime) hopSound() string {
	if s.size == 1 {
		return s.breed.smallHop
	}
	return s.breed.bigHop
}

// TakeOff ignores Jump Boost.
func (s *slime) TakeOff() { s.Motion.Y, s.Airborne = float64(float32(0.42)), true }

func (s *slime) harms() bool { return s.size > 1 || s.breed.extraHarm > 0 }

func (s *slime) engulfs(e *entity.Entity) bool {
	return s.Near(e, 0.6*float64(s.size)) && s.Living.Sees(e)
}

func (s *slime) Awaits(p *entity.Player) bool { return s.harms() && s.engulfs(&p.Entity) }
func (s *slime) Touch(p *entity.Player)       { s.Strike(&p.Entity) }

func (s *slime) Strike(target *entity.Entity) bool {
	hurt := s.Hit(target, float32(s.size+s.breed.extraHarm))
	if hurt {
		s.MakeSound("mob.attack", 1, s.VoicePitch())
	}
	return hurt
}

func (s *slime) DropLoot(looting int) {
	if s.size == 1 {
		s.Drop(Loot{Item: item.SlimeBall, Max: 2, Looting: Extra}, looting)
	}
}

func (s *slime) Experience() int { return s.size }

// Vanish splits it.
func (s *slime) Vanish() {
	s.Mob.Vanish()
	if s.size == 1 {
		return
	}
	aside, name := float64(s.size)/4, s.Metadata.String(metadata.CustomName)
	for i := range s.Between(2, 4) {
		at := s.Pos.Add(geom.Vec{X: (float64(i%2) - 0.5) * aside, Y: 0.5, Z: (float64(i/2) - 0.5) * aside})
		if !s.Level.HasRoom(at) {
			continue
		}
		half := New(s.Level, s.Kind, at)
		half.(interface{ resize(int) }).resize(s.size / 2)
		half.core().SetPersistent(s.Persistent())
		half.core().Face(s.Level.UpTo(360))
		if name != "" {
			half.Base().Rename(name)
		}
		s.Level.Add(half.Base())
	}
}

func (s *slime) Load(saved nbt.Compound) error {
	size := max(int(tag.Number[int32](saved, "Size")), 0) + 1
	if size > maxSlimeSize {
		return fmt.Errorf("its Size is above %d", maxSlimeSize-1)
	}
	err := s.Mob.Load(saved)
	s.resize(size)
	s.wasOnGround = nbt.Flag(saved, "wasOnGround")
	return err
}

func (s *slime) Save(c *nbt.Compound) {
	s.Mob.Save(c)
	c.Set("Size", nbt.Int(s.size-1))
	c.Set("wasOnGround", nbt.Bool(s.wasOnGround))
}

package mob

import (
	"cmp"

	"github.com/google/uuid"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	horseTameFlag    = 0x02
	horseSaddledFlag = 0x04
	horseChestFlag   = 0x08
	horseBredFlag    = 0x10
	horseGrazingFlag = 0x20
	horseRearingFlag = 0x40
	horseMouthFlag   = 0x80
)

const (
	horseBreedIndex  metadata.Index = 19
	horseCoatIndex   metadata.Index = 20 // the colour, and in the next byte the markings
	horseOwnerIndex  metadata.Index = 21
	horseArmourIndex metadata.Index = 22
)

// horseBreed is saved as Type.
type horseBreed uint8

const (
	plainHorse horseBreed = iota
	donkey
	mule
	zombieHorse
	skeletonHorse
)

var horseBreeds = [...]struct {
	name, voice, angry string
	drop               item.ID
}{
	plainHorse:    {"Horse", "mob.horse", "mob.horse.angry", item.Leather},
	donkey:        {"Donkey", "mob.horse.donkey", "mob.horse.donkey.angry", item.Leather},
	mule:          {"Mule", "mob.horse.donkey", "mob.horse.donkey.angry", item.Leather},
	zombieHorse:   {"Zombie Horse", "mob.horse.zombie", "", item.RottenFlesh},
	skeletonHorse: {"Skeleton Horse", "mob.horse.skeleton", "", item.Bone},
}

type horse struct {
	Animal
	breed  horseBreed
	temper int // the chance in percent that it accepts a rider
	pack   inventory.Container
	ride   horseRide

	grazeLeft, rearLeft, mouthLeft int // ticks
}

func makeHorse(l *entity.Level, kind *entity.Kind) entity.Actor {
	h := &horse{pack: inventory.LoadContainer(nil, inventory.HorseSize)}
	h.init(h, l, kind)
	h.ShunsLadders = true
	h.Goals.Add(0, &ai.Float{})
	h.Goals.Add(1, &ai.Panic{Speed: 1.2})
	h.Goals.Add(1, &horseBuck{horse: h})
	h.Goals.Add(2, &animalMate{own: &h.Animal, speed: 1})
	h.Goals.Add(4, &followParent{own: &h.Animal, speed: 1})
	h.Goals.Add(6, &ai.Wander{Speed: 0.7})
	h.Goals.Add(7, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	h.Goals.Add(8, &ai.LookAround{})
	return h
}

func (h *horse) tame() bool        { return h.hasFlag(horseTameFlag) }
func (h *horse) undead() bool      { return h.breed >= zombieHorse }
func (h *horse) packAnimal() bool  { return h.breed == donkey || h.breed == mule }
func (h *horse) underSaddle() bool { return h.Rider != nil && h.hasFlag(horseSaddledFlag) }

func (h *horse) takesLead(*entity.Player) bool { return !h.undead() }

func (h *horse) setBreed(breed horseBreed) {
	voice := horseBreeds[breed].voice
	h.breed, h.Sounds.Idle, h.Sounds.Hurt, h.Sounds.Death = breed, voice+".idle", voice+".hit", voice+".death"
	h.Metadata.SetInt(horseBreedIndex, int32(breed))
}

func (h *horse) Thinks() bool { return h.grazeLeft == 0 && h.rearLeft == 0 && !h.underSaddle() }

func (h *horse) Update() {
	h.Animal.Update()
	if h.OneIn(900) {
		h.Heal(1)
	}
	if h.grazeLeft == 0 && h.Rider == nil && h.OneIn(300) && h.Level.World.Block(h.Pos.Block().Side(geom.Down)).Is(block.Grass) {
		h.graze()
	}
	h.grazeLeft, h.rearLeft, h.mouthLeft = max(h.grazeLeft-1, 0), max(h.rearLeft-1, 0), max(h.mouthLeft-1, 0)
	h.showPose()
}

func (h *horse) showPose() {
	h.setFlag(horseGrazingFlag, h.grazeLeft > 0)
	h.setFlag(horseRearingFlag, h.rearLeft > 0)
	h.setFlag(horseMouthFlag, h.mouthLeft > 0)
}

func (h *horse) graze()     { h.grazeLeft = 51 }
func (h *horse) openMouth() { h.mouthLeft = 30 }
func (h *horse) rear()      { h.rearLeft, h.grazeLeft, h.ride.rearsToJump = 20, 0, false }

func (h *horse) anger() {
	h.rear()
	h.openMouth()
	h.Say(horseBreeds[h.breed].angry)
}

func (h *horse) Speak() {
	h.openMouth()
	if h.OneIn(10) && h.Thinks() {
		h.rear()
	}
	h.Animal.Speak()
}

func (h *horse) Cry() {
	h.openMouth()
	if h.Alive() && h.OneIn(3) {
		h.rear()
	}
	h.Animal.Cry()
}

// Refuses keeps its rider from hurting it.
func (h *horse) Refuses(d entity.Damage) bool {
	return h.Animal.Refuses(d) || d.By != nil && d.By == h.Rider
}

// Die drops what it carries, whatever the rules and its age.
func (h *horse) Die(d entity.Damage) {
	h.Animal.Die(d)
	for _, stack := range h.pack.TakeAll() {
		h.Level.Spill(h.Pos, stack)
	}
	if h.hasFlag(horseChestFlag) {
		h.Level.Spill(h.Pos, item.One(item.OfBlock(block.Chest)))
		h.setFlag(horseChestFlag, false)
	}
	h.showTack()
}

func (h *horse) DropLoot(looting int) {
	if h.breed != zombieHorse || !h.OneIn(4) {
		h.Drop(Loot{Item: horseBreeds[h.breed].drop, Max: 2, Looting: Extra}, looting)
	}
}

// horseFlagTags are the flags that are saved as they are.
var horseFlagTags = [...]struct {
	name string
	flag int32
}{{"Tame", horseTameFlag}, {"ChestedHorse", horseChestFlag}, {"Bred", horseBredFlag}, {"EatingHaystack", horseGrazingFlag}}

func (h *horse) Load(saved nbt.Compound) error {
	for _, t := range horseFlagTags {
		h.setFlag(t.flag, nbt.Flag(saved, t.name))
	}
	h.grazeLeft = 0
	if h.hasFlag(horseGrazingFlag) {
		h.graze()
	}
	breed := tag.Number[int32](saved, "Type")
	if breed < 0 || int(breed) >= len(horseBreeds) { // clients have no picture of it
		breed = 0
	}
	h.setBreed(horseBreed(breed))
	h.Metadata.SetInt(horseCoatIndex, tag.Number[int32](saved, "Variant"))
	h.temper = int(tag.Number[int32](saved, "Temper"))
	owner, err := uuid.Parse(tag.Text(saved, "OwnerUUID"))
	if err == nil {
		h.Metadata.SetString(horseOwnerIndex, owner.String())
	}
	h.loadPack(saved)
	return h.Animal.Load(saved)
}

func (h *horse) Save(c *nbt.Compound) {
	h.Animal.Save(c)
	for _, t := range horseFlagTags {
		c.Set(t.name, nbt.Bool(h.hasFlag(t.flag)))
	}
	c.Set("HasReproduced", nbt.Bool(nbt.Flag(*c, "HasReproduced")))
	c.Set("Type", nbt.Int(h.breed))
	c.Set("Variant", nbt.Int(h.Metadata.Int(horseCoatIndex)))
	c.Set("Temper", nbt.Int(h.temper))
	c.Set("OwnerUUID", nbt.String(cmp.Or(h.Metadata.String(horseOwnerIndex), tag.Text(*c, "OwnerUUID"))))
	h.savePack(c)
}

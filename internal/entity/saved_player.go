package entity

import (
	"math"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// LoadPlayer returns a saved player, who is not in the level yet. One that was
// saved in another dimension, or without a sound position, is near the world's spawn.
func (l *Level) LoadPlayer(entityID ID, name string, id uuid.UUID, defaultMode GameMode, saved nbt.Compound, client Client) *Player {
	mode := tag.NumberOr(saved, "playerGameType", int(defaultMode))
	if mode < int(Survival) || mode > int(Spectator) {
		mode = int(defaultMode)
	}
	p := l.newPlayer(entityID, name, id, GameMode(mode), client)
	abilities, _ := nbt.Get[nbt.Compound](saved, "abilities")
	p.Flying = p.Flying || p.Mode.MayFly() && nbt.Flag(abilities, "flying")
	p.loadBody(saved)
	dimension, placed := SavedDimension(saved)
	if placed && dimension == l.World.Dimension {
		pos, _ := tag.Pos(saved)
		p.Place(pos)
	} else {
		p.Motion, p.FallDistance = geom.Vec{}, 0
		p.placeNearWorldSpawn()
	}
	p.Inventory.Load(saved)
	p.loadWithheld(saved)
	p.loadLife(saved)
	p.loadSpeeds(abilities)
	p.loadVitals(saved)
	home := tag.Cell(saved, "SpawnX", "SpawnY", "SpawnZ")
	if saved.Has("SpawnY") && world.Holds(home) {
		p.HomeAt, p.HomeInBed = &home, !nbt.Flag(saved, "SpawnForced")
	}
	return p
}

// SavedDimension is where a saved player is, if it has a sound place in any.
func SavedDimension(saved nbt.Compound) (dimension world.Dimension, placed bool) {
	_, placed = tag.Pos(saved)
	for _, dimension := range world.Dimensions {
		if dimension.ID == tag.Number[int](saved, "Dimension") {
			return dimension, placed && !nbt.Flag(saved, unplacedTag)
		}
	}
	return world.Dimension{}, false
}

// loadSpeeds makes the walking speed the attribute's base, whatever base was saved, as vanilla does at each step.
func (p *Player) loadSpeeds(abilities nbt.Compound) {
	if abilities.Has("flySpeed") { // vanilla reads both or neither
		p.FlySpeed = tag.NumberOr(abilities, "flySpeed", DefaultFlySpeed)
		p.WalkSpeed = tag.NumberOr(abilities, "walkSpeed", DefaultWalkSpeed)
	}
	speed := p.Attribute(SpeedKey)
	if speed.Base != float64(p.WalkSpeed) {
		speed.SetBase(float64(p.WalkSpeed))
	}
}

func (p *Player) loadVitals(saved nbt.Compound) {
	p.Metadata.SetInt(metadata.Air, int32(tag.NumberOr[int16](saved, "Air", maxAir)))
	p.Metadata.SetInt(metadata.Score, tag.Number[int32](saved, "Score"))
	p.Food = Food{
		Level:      within(tag.NumberOr(saved, "foodLevel", p.Food.Level), maxFood),
		Saturation: within(tag.NumberOr(saved, "foodSaturationLevel", p.Food.Saturation), maxFood),
		Exhaustion: within(tag.Number[float32](saved, "foodExhaustionLevel"), maxExhaustion),
		Timer:      within(tag.Number[int](saved, "foodTickTimer"), foodPeriod),
	}
	p.Experience = Experience{
		Level: within(tag.Number[int](saved, "XpLevel"), maxLevel),
		Total: within(tag.Number[int](saved, "XpTotal"), math.MaxInt32),
		Bar:   within(tag.Number[float32](saved, "XpP"), 1),
	}
}

func within[N int | float32](n, limit N) N { return max(0, min(n, limit)) }

// Save writes the player over the tree that it was loaded from, or into an empty one.
func (p *Player) Save(c *nbt.Compound) {
	p.saveBody(c)
	p.Inventory.Save(c)
	p.saveMode(c)
	p.saveLife(c)
	p.saveVitals(c)
	p.saveHome(c)
	p.saveDetour(c)
	p.saveWithheld(c)
}

func (p *Player) saveMode(c *nbt.Compound) {
	c.Set("playerGameType", nbt.Int(p.Mode))
	abilities, _ := nbt.Get[nbt.Compound](*c, "abilities")
	abilities = slices.Clone(abilities)
	abilities.Set("flying", nbt.Bool(p.Flying))
	abilities.Set("mayfly", nbt.Bool(p.Mode.MayFly()))
	abilities.Set("invulnerable", nbt.Bool(p.Mode.Invulnerable()))
	abilities.Set("instabuild", nbt.Bool(p.Mode == Creative))
	abilities.Set("mayBuild", nbt.Bool(p.Mode == Survival || p.Mode == Creative))
	abilities.Set("flySpeed", nbt.Float(p.FlySpeed))
	abilities.Set("walkSpeed", nbt.Float(p.WalkSpeed))
	c.Set("abilities", abilities)
}

func (p *Player) saveVitals(c *nbt.Compound) {
	c.Set("Score", nbt.Int(p.Metadata.Int(metadata.Score)))
	c.Set("foodLevel", nbt.Int(p.Food.Level))
	c.Set("foodSaturationLevel", nbt.Float(p.Food.Saturation))
	c.Set("foodExhaustionLevel", nbt.Float(p.Food.Exhaustion))
	c.Set("foodTickTimer", nbt.Int(p.Food.Timer))
	c.Set("XpLevel", nbt.Int(p.Experience.Level))
	c.Set("XpTotal", nbt.Int(p.Experience.Total))
	c.Set("XpP", nbt.Float(p.Experience.Bar))
}

func (p *Player) saveHome(c *nbt.Compound) {
	c.Set("Sleeping", nbt.Bool(false)) // vanilla too wakes a player as it loads
	if p.HomeAt == nil {
		for _, name := range [...]string{"SpawnX", "SpawnY", "SpawnZ", "SpawnForced"} {
			c.Delete(name)
		}
		return
	}
	c.Set("SpawnX", nbt.Int(p.HomeAt.X))
	c.Set("SpawnY", nbt.Int(p.HomeAt.Y))
	c.Set("SpawnZ", nbt.Int(p.HomeAt.Z))
	c.Set("SpawnForced", nbt.Bool(!p.HomeInBed))
}

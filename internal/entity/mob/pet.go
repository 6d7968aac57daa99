package mob

import (
	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	petSittingFlag = 0x01
	petTameFlag    = 0x04

	petOwnerIndex metadata.Index = 17
)

const wildLifeTicks = 2400 // after which a wild one may despawn

// pet is an animal that can be tamed and told to sit: a wolf or an ocelot.
type pet struct {
	Animal
	ownerID    uuid.UUID
	ownerName  string // instead, from a save that is older than UUIDs
	orderedSit bool
}

// tameable is a species that embeds pet.
type tameable interface{ asPet() *pet }

func (p *pet) asPet() *pet   { return p }
func (p *pet) tame() bool    { return p.hasFlag(petTameFlag) }
func (p *pet) wild() bool    { return !p.tame() }
func (p *pet) sitting() bool { return p.hasFlag(petSittingFlag) }

func (p *pet) ownedBy(player *entity.Player) bool {
	return p.tame() && (player.UUID == p.ownerID || player.Name == p.ownerName)
}

// owner is nil unless it is in this level.
func (p *pet) owner() *entity.Player {
	if p.wild() {
		return nil
	}
	for _, player := range p.Level.Players() {
		if p.ownedBy(player) {
			p.setOwner(player.UUID)
			return player
		}
	}
	return nil
}

func (p *pet) setOwner(id uuid.UUID) {
	p.setFlag(petTameFlag, true)
	if id != p.ownerID {
		p.ownerID, p.ownerName = id, ""
		p.Metadata.SetString(petOwnerIndex, id.String())
	}
}

// tryTaming uses up the held item, and reports whether that has tamed it.
func (p *pet) tryTaming(player *entity.Player) bool {
	useUp(player)
	if !p.OneIn(3) {
		p.Show(statusTamingFailed)
		return false
	}
	p.setOwner(player.UUID)
	p.orderSit(true)
	p.Show(statusTamed)
	return true
}

func (p *pet) orderSit(sit bool) {
	p.orderedSit, p.Target = sit, nil
	p.Navigator.Stop()
}

// Use has the owner toggle the order to sit, with anything but food.
func (p *pet) Use(player *entity.Player) bool {
	orders := p.ownedBy(player) && !p.eats(*player.Held())
	if orders {
		p.orderSit(!p.orderedSit)
	}
	return p.Animal.Use(player) || orders
}

func (p *pet) Suffer(d entity.Damage) bool {
	p.orderedSit = false
	return p.Animal.Suffer(d)
}

// Die tells the owner of a pet that has a name.
func (p *pet) Die(d entity.Damage) {
	p.Animal.Die(d)
	owner := p.owner()
	if owner != nil && p.CustomName() != "" && p.Level.World.Rules.On(world.ShowDeathMessages) {
		owner.Client.Tell(p.DeathOfNamed(d))
	}
}

func (p *pet) MayDespawn() bool { return p.wild() && p.Age > wildLifeTicks }

// MayTarget spares the owner, and the owner's team and other pets.
func (p *pet) MayTarget(e *entity.Entity) bool {
	if p.wild() {
		return true
	}
	other, isPet := e.Actor.(tameable)
	if isPet && other.asPet().tame() && other.asPet().ownerID == p.ownerID {
		return false
	}
	owner := p.owner()
	return owner == nil || e.Player != owner && (owner.Team() == nil || owner.Team() != e.Team())
}

func (p *pet) matesWith(other breeder) bool { return p.tame() && other.(tameable).asPet().tame() }

func (p *pet) inherit(bearer, _ Species) {
	parent := bearer.(tameable).asPet()
	if parent.ownerID != uuid.Nil {
		p.setOwner(parent.ownerID)
	}
}

func (p *pet) Load(saved nbt.Compound) error {
	written := tag.Text(saved, "OwnerUUID")
	p.ownerID, p.ownerName = uuid.Nil, ""
	p.Metadata.SetString(petOwnerIndex, "")
	if !saved.Has("OwnerUUID") {
		p.ownerName = tag.Text(saved, "Owner")
	}
	p.setFlag(petTameFlag, written != "" || p.ownerName != "")
	id, err := uuid.Parse(written)
	if err == nil {
		p.setOwner(id)
	}
	p.orderedSit = nbt.Flag(saved, "Sitting")
	p.setFlag(petSittingFlag, p.orderedSit)
	return p.Animal.Load(saved)
}

// Save leaves the owner of a tame one as it was loaded, if that is no UUID.
func (p *pet) Save(c *nbt.Compound) {
	p.Animal.Save(c)
	if p.wild() || p.ownerID != uuid.Nil || !c.Has("OwnerUUID") && p.ownerName == "" {
		c.Set("OwnerUUID", nbt.String(p.Metadata.String(petOwnerIndex)))
	}
	c.Set("Sitting", nbt.Bool(p.sitting()))
}

// petSit sits when it is told to, or when the owner is away.
type petSit struct {
	ai.Plain
	pet *pet
}

func (*petSit) Uses() ai.Uses  { return ai.Move | ai.Jump }
func (g *petSit) Stop(*ai.Mob) { g.pet.setFlag(petSittingFlag, false) }

func (g *petSit) Start(m *ai.Mob) bool {
	sits := g.Continues(m)
	if sits {
		m.Navigator.Stop()
		g.pet.setFlag(petSittingFlag, true)
	}
	return sits
}

func (g *petSit) Continues(m *ai.Mob) bool {
	if g.pet.wild() || m.InWater || !m.OnGround {
		return false
	}
	owner := g.pet.owner()
	return owner == nil || g.pet.orderedSit && (owner.Attacker == nil || !m.Near(&owner.Entity, 12))
}

// followOwner walks to the owner, and teleports if there is no way.
type followOwner struct {
	pet         *pet
	start, stop float64 // distances

	owner    *entity.Player
	pathWait int
}

func (*followOwner) Uses() ai.Uses { return ai.Move | ai.Look }

func (g *followOwner) Start(m *ai.Mob) bool {
	owner := g.pet.owner()
	if owner == nil || owner.Mode == entity.Spectator || g.pet.sitting() || m.Near(&owner.Entity, g.start) {
		return false
	}
	g.owner, g.pathWait, m.Navigator.AvoidsWater = owner, 0, false
	return true
}

func (g *followOwner) Continues(m *ai.Mob) bool {
	return m.Navigator.Busy() && !g.owner.Removed && !m.Near(&g.owner.Entity, g.stop) && !g.pet.sitting()
}

func (g *followOwner) Stop(m *ai.Mob) {
	g.owner, m.Navigator.AvoidsWater = nil, true
	m.Navigator.Stop()
}

func (g *followOwner) Tick(m *ai.Mob) {
	m.LookAt(g.owner.Eyes())
	g.pathWait--
	if g.pathWait > 0 {
		return
	}
	g.pathWait = 10
	if !m.Navigator.Chase(&g.owner.Entity, 1) && m.LedBy == nil && m.Vehicle == nil && !m.Near(&g.owner.Entity, 12) {
		g.teleport(m)
	}
}

func (g *followOwner) teleport(m *ai.Mob) {
	const rim = 2
	w, feet := m.Level.World, g.owner.Pos.Block()
	free := func(cell geom.BlockPos) bool { return w.Block(cell) == 0 || !w.Block(cell).Kind().FullCube } // air counts as one
	for dx := -rim; dx <= rim; dx++ {
		for dz := -rim; dz <= rim; dz++ {
			cell := feet.Add(dx, 0, dz)
			if max(dx, -dx, dz, -dz) < rim || !w.Block(cell.Side(geom.Down)).Variant().SolidTop {
				continue
			}
			if free(cell) && free(cell.Side(geom.Up)) && m.Level.Teleport(&m.Entity, cell.Centre().Up(-0.5), m.Look) {
				m.Navigator.Stop()
				return
			}
		}
	}
}

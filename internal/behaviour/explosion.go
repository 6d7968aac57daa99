package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// TNTFuse is how many ticks primed TNT lasts.
const TNTFuse = 80

const (
	blastLattice = 16 // the rays go through the surface of a cube with this many points to an edge
	blastStep    = float32(0.3)
	blastFade    = float32(0.22500001) // of a ray's strength, in each step

	witheredResistance = 0.8

	// A ray starts with a random share of the power.
	weakestRay, raySpread = 0.7, 0.6
)

// Explode sets off an explosion. The igniter may be nil.
func (s *Set) Explode(at geom.Vec, power float32, igniter *entity.Entity) {
	s.Detonate(entity.Explosion{At: at, Power: power, Igniter: igniter})
}

// Detonate sets off an explosion of any sort.
func (s *Set) Detonate(blast entity.Explosion) {
	blast.Power = max(0, min(blast.Power, entity.MaxPower))
	var cells []geom.BlockPos
	if !blast.SparesBlocks {
		cells = s.blastedCells(blast)
	}
	offer := s.Events.Explosion.Fire(ExplosionEvent{Level: s.Level, At: blast.At, Power: blast.Power, Igniter: blast.Igniter, Cells: cells})
	if offer.Cancelled {
		return
	}
	cells = offer.Cells
	pushes := s.Level.Blast(blast.At, blast.Power, blast.Igniter)
	pitch := (s.Jitter(1, 0.2) - s.Jitter(0, 0.2)) * 0.7
	s.Level.PlaySound(entity.Sound{Name: "random.explode", At: blast.At, Volume: 4, Pitch: pitch})
	for _, pos := range cells {
		s.blowUp(pos, blast.Power, blast.Igniter)
	}
	if blast.Flaming {
		s.kindle(cells)
	}
	s.Level.Audience.Explosion(blast.At, blast.Power, cells, pushes)
}

// kindle lights a third of the cells of air that have a floor.
func (s *Set) kindle(cells []geom.BlockPos) {
	for _, pos := range cells {
		if s.IsAir(pos) && s.World.Block(pos.Side(geom.Down)).Kind().OpaqueCube && s.Level.Rand.IntN(3) == 0 {
			s.World.SetBlock(pos, block.Fire.With(0))
		}
	}
}

// blastRays are the steps of an explosion's rays, in the order in which they are cast.
var blastRays = func() (steps []geom.Vec) {
	const last = blastLattice - 1
	for point := range geom.Cells(geom.BlockPos{}, geom.BlockPos{X: last, Y: last, Z: last}) {
		if min(point.X, point.Y, point.Z) == 0 || max(point.X, point.Y, point.Z) == last {
			way := point.Corner().Sub(geom.Vec{X: last / 2.0, Y: last / 2.0, Z: last / 2.0}).Normalise()
			steps = append(steps, way.Scale(float64(blastStep)))
		}
	}
	return steps
}()

// crater is the cube of cells that a blast can reach. Its rays take some 24,000
// steps through a twentieth as many cells, so each cell is looked up once.
type crater struct {
	world   *world.World
	corner  geom.BlockPos
	side    int
	cells   []craterCell
	reached []geom.BlockPos

	sparesRails, withering bool
}

type craterCell struct {
	absorbs       float32 // of a ray's strength, in each step
	known, listed bool
}

// blastedCells lists the cells that a ray reaches with strength left. Air is among
// them, since clients make smoke there.
func (s *Set) blastedCells(blast entity.Explosion) []geom.BlockPos {
	at, power := blast.At, blast.Power
	radius := int(power*(weakestRay+raySpread)/blastFade*blastStep) + 2
	side := 2*radius + 1
	c := crater{world: s.World, corner: at.Block().Add(-radius, -radius, -radius), side: side, cells: make([]craterCell, side*side*side)}
	c.sparesRails, c.withering = blast.SparesRails, blast.Withering
	for _, step := range blastRays {
		c.cast(at, step, power*s.Jitter(weakestRay, raySpread))
	}
	return c.reached
}

func (c *crater) cast(point, step geom.Vec, strength float32) {
	for ; strength > 0; strength -= blastFade {
		pos := point.Block()
		cell := &c.cells[((pos.X-c.corner.X)*c.side+pos.Y-c.corner.Y)*c.side+pos.Z-c.corner.Z]
		if !cell.known {
			*cell = c.lookUp(pos)
		}
		strength -= cell.absorbs
		if strength > 0 && !cell.listed {
			cell.listed, c.reached = true, append(c.reached, pos)
		}
		point = point.Add(step)
	}
}

func (c *crater) lookUp(pos geom.BlockPos) craterCell {
	state := c.world.Block(pos)
	switch {
	case state == Air:
		return craterCell{known: true}
	case c.sparesRails && (state.IsRail() || c.world.Block(pos.Side(geom.Up)).IsRail()):
		return craterCell{known: true, absorbs: blastStep * blastStep, listed: true}
	}
	resistance := state.Kind().BlastResistance
	if c.withering && !entity.WitherProof(state) {
		resistance = min(resistance, witheredResistance)
	}
	return craterCell{known: true, absorbs: float32((resistance + blastStep) * blastStep)}
}

// StartFuse adds primed TNT for a block that has gone. The igniter may be nil.
func (s *Set) StartFuse(pos geom.BlockPos, igniter *entity.Entity) {
	tnt := object.SpawnTNT(s.Level, pos, TNTFuse, igniter)
	s.Level.PlaySound(entity.Sound{Name: "game.tnt.primed", At: tnt.Pos, Volume: 1, Pitch: 1})
}

// LightTNT turns a block of TNT into primed TNT. The igniter may be nil.
func (s *Set) LightTNT(pos geom.BlockPos, igniter *entity.Entity) {
	if s.World.Editable(pos) {
		s.StartFuse(pos, igniter)
		s.World.SetBlock(pos, Air)
	}
}

func (s *Set) blowUp(pos geom.BlockPos, power float32, igniter *entity.Entity) {
	state := s.World.Block(pos)
	blasted := s.Row(state).Blasted
	switch {
	case state == Air || !s.World.Editable(pos):
	case blasted != nil:
		blasted(s, pos, igniter)
	default:
		s.DropBlock(pos, state, 1/power)
		s.World.SetBlock(pos, Air)
	}
}

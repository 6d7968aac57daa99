package mob

import (
	"math"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

const (
	minVillageRadius = 32
	maxVillageRadius = 256 // so that counting its people has a bounded cost
	villageOutskirts = 32  // beyond the radius: doors and mobs there belong to it

	worstReputation, hatedReputation, bestReputation = -30, -15, 10

	aggressorTicks = 300
	mourningTicks  = 3600
)

// village is some doors, and what is known of those who live near them. Times are on the clock of all villages.
type village struct {
	all    *villages
	doors  []*villageDoor
	sum    geom.BlockPos // of the doors' cells
	centre geom.BlockPos
	radius int

	people, golems int
	grewAt         int // when the last door was added
	mournedAt      int // 0 for never
	reputations    []reputation
	aggressors     []aggressor
	saved          nbt.Compound // as it was loaded
}

// reputation is a player's, who in a save from before 1.8 has a name and no UUID.
type reputation struct {
	id    uuid.UUID
	name  string
	score int
}

type aggressor struct {
	*entity.Entity
	at int
}

func cellDistSq(a, b geom.BlockPos) float64 { return a.Corner().DistSq(b.Corner()) }

// measure follows a change of the doors.
func (v *village) measure() {
	if len(v.doors) == 0 {
		return
	}
	v.sum = geom.BlockPos{}
	for _, d := range v.doors {
		v.sum = v.sum.Add(d.cell.X, d.cell.Y, d.cell.Z)
	}
	v.centre = geom.BlockPos{X: v.sum.X / len(v.doors), Y: v.sum.Y / len(v.doors), Z: v.sum.Z / len(v.doors)}
	farthest := 0.0
	for _, d := range v.doors {
		farthest = max(farthest, cellDistSq(d.cell, v.centre))
	}
	v.radius = max(minVillageRadius, min(int(math.Sqrt(farthest))+1, maxVillageRadius))
}

// bestDoor is the first with the lowest cost, or nil if none has a finite one.
func (v *village) bestDoor(cost func(*villageDoor) float64) (best *villageDoor) {
	least := math.Inf(1)
	for _, d := range v.doors {
		c := cost(d)
		if c < least {
			best, least = d, c
		}
	}
	return best
}

func (v *village) tick() {
	now, l := v.all.now, v.all.level
	v.aggressors = slices.DeleteFunc(v.aggressors, func(a aggressor) bool { return !ai.Present(a.Entity) || now-a.at > aggressorTicks })
	if now%20 == 0 {
		v.people = v.count(VillagerKind)
		if v.people == 0 {
			v.reputations = nil
		}
	}
	if now%30 == 0 {
		v.golems = v.count(IronGolemKind)
	}
	if v.golems < v.people/10 && len(v.doors) > 20 && l.Rand.IntN(7000) == 0 {
		v.raiseGolem()
	}
}

func (v *village) count(kind *entity.Kind) (n int) {
	centre, radius := v.centre.Corner(), float64(v.radius)
	for range v.all.level.LivingIn(kind, geom.Box{Min: centre, Max: centre}.Grow(radius, 4, radius)) {
		n++
	}
	return n
}

// findPlace tries ten cells of the village around one.
func (v *village) findPlace(around geom.BlockPos, suits func(geom.BlockPos) bool) (geom.BlockPos, bool) {
	l := v.all.level
	for range 10 {
		cell := around.Add(l.Rand.IntN(16)-8, l.Rand.IntN(6)-3, l.Rand.IntN(16)-8)
		if cellDistSq(cell, v.centre) < float64(v.radius*v.radius) && l.World.Active(cell.Chunk()) && suits(cell) {
			return cell, true
		}
	}
	return geom.BlockPos{}, false
}

func (v *village) raiseGolem() {
	l := v.all.level
	cell, found := v.findPlace(v.centre, v.fitsGolem)
	if !found || !l.HasRoom(cell.Corner()) {
		return
	}
	l.Add(New(l, IronGolemKind, cell.Corner()).Base())
	v.golems++
}

// fitsGolem tests the four columns around a cell's corner.
func (v *village) fitsGolem(cell geom.BlockPos) bool {
	w := v.all.level.World
	for room := range geom.Cells(cell.Add(-1, 0, -1), cell.Add(0, 3, 0)) {
		if w.Block(room).Kind().NormalCube {
			return false
		}
	}
	return w.Block(cell.Side(geom.Down)).Variant().SolidTop
}

func (v *village) mourn() { v.mournedAt = v.all.now }

func (v *village) wantsChildren() bool {
	mourns := v.mournedAt != 0 && v.all.now-v.mournedAt < mourningTicks
	return !mourns && v.people < int(float64(len(v.doors))*0.35)
}

func (v *village) noteAggressor(e *entity.Entity) {
	v.aggressors = slices.DeleteFunc(v.aggressors, func(a aggressor) bool { return a.Entity == e })
	v.aggressors = append(v.aggressors, aggressor{e, v.all.now})
}

// reputationOf is nil for a stranger.
func (v *village) reputationOf(p *entity.Player) *reputation {
	for i := range v.reputations {
		r := &v.reputations[i]
		if r.id == p.UUID || r.id == uuid.Nil && r.name == p.Name {
			r.id = p.UUID
			return r
		}
	}
	return nil
}

func (v *village) changeReputation(p *entity.Player, by int) {
	if v.reputationOf(p) == nil {
		v.reputations = append(v.reputations, reputation{id: p.UUID})
	}
	v.reputationOf(p).change(by)
}

// forgive raises the reputation of every player that it knows.
func (v *village) forgive(by int) {
	for i := range v.reputations {
		v.reputations[i].change(by)
	}
}

func (r *reputation) change(by int) { r.score = max(worstReputation, min(r.score+by, bestReputation)) }

// resident is a mob's tie to its village.
type resident struct {
	village    *village // may be nil
	settleWait int
}

// settle now and then makes a share of the nearest village's radius the mob's home, and reports whether it has looked.
func (r *resident) settle(m *Mob, share float32) bool {
	r.settleWait--
	if r.settleWait > 0 {
		return false
	}
	r.settleWait = m.Between(70, 119)
	r.village, m.Home = villageNear(&m.Mob, villageOutskirts), ai.Home{}
	if r.village != nil {
		m.Home = ai.Home{Cell: r.village.centre, Radius: float32(int(float32(r.village.radius) * share))}
	}
	return true
}

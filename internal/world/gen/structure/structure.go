// Package structure says where villages, temples and the like start, and has
// each area build its share of their plans.
package structure

import (
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/random"
)

// Kind is a kind of structure, by the name that users type.
type Kind string

// The kinds.
const (
	Village      Kind = "village"
	Pyramid      Kind = "pyramid"
	JungleTemple Kind = "jungle_temple"
	WitchHut     Kind = "witch_hut"
	Mineshaft    Kind = "mineshaft"
	Stronghold   Kind = "stronghold"
	Monument     Kind = "monument"
	Fortress     Kind = "fortress"
)

// Kinds lists them all.
var Kinds = []Kind{Village, Pyramid, JungleTemple, WitchHut, Mineshaft, Stronghold, Monument, Fortress}

// Reach is the most chunks from its start at which a structure is built.
const Reach = 8

// Start is where a structure begins.
type Start struct {
	Kind  Kind
	Chunk geom.ChunkPos
	Size  int // of a village: 0 but in flat worlds
}

// A Layout plans a structure, from nothing but its arguments. With no pieces,
// the structure is not built.
type Layout func(Start, Land, *random.Stream) []Piece

// Layouts has the layout of each kind.
type Layouts map[Kind]Layout

// Piece is a part of a plan. Workers share it, so it never changes.
type Piece struct {
	Box Box
	// Draw is called for each area that the box meets, in any order of areas.
	Draw func(*Canvas)
}

// Plan is a whole structure.
type Plan struct {
	Start
	Box    Box
	Pieces []Piece
}

// Set is the structures of one dimension. It is safe for concurrent use.
type Set struct {
	land       Land
	layouts    Layouts
	placements []Placement
	plans      *lru.Cache[Start, func() *Plan]
}

// NewSet builds in the order of the placements. With nil layouts it is empty.
func NewSet(land Land, layouts Layouts, placements ...Placement) *Set {
	const keptPlans = 256
	if layouts == nil {
		placements = nil
	}
	plans, _ := lru.New[Start, func() *Plan](keptPlans) // it refuses only a size below 1
	return &Set{land, layouts, placements, plans}
}

// Plan lays a structure out, or remembers how it did.
func (s *Set) Plan(start Start) *Plan {
	plan, known := s.plans.Get(start)
	if !known {
		plan = sync.OnceValue(func() *Plan { return s.layOut(start) })
		s.plans.Add(start, plan)
	}
	return plan()
}

func (s *Set) layOut(start Start) *Plan {
	plan, layout := &Plan{Start: start}, s.layouts[start.Kind]
	if layout == nil {
		return plan
	}
	plan.Pieces = layout(start, s.land, random.New(random.SeedsOf(s.land.Seed).Population(start.Chunk)))
	for i, piece := range plan.Pieces {
		if i == 0 {
			plan.Box = piece.Box
		}
		plan.Box = plan.Box.Union(piece.Box)
	}
	return plan
}

// Meeting lists the plans whose boxes meet one that is at most 16 blocks wide.
func (s *Set) Meeting(box Box) (plans []*Plan) {
	lo, hi := box.Min.Add(-16*Reach, 0, -16*Reach).Chunk(), box.Max.Add(16*Reach, 0, 16*Reach).Chunk()
	for _, placement := range s.placements {
		for start := range placement.Starts(lo, hi) {
			plan := s.Plan(start)
			if len(plan.Pieces) > 0 && plan.Box.Meets(box) {
				plans = append(plans, plan)
			}
		}
	}
	return plans
}

// Build draws what lies in an area's middle 16 by 16 columns, and reports
// whether a village reaches them.
func (s *Set) Build(area *gen.Area) (hasVillage bool) {
	corner := area.Corner()
	canvas := &Canvas{
		Clip:   Box{corner.Add(8, 0, 8), corner.Add(23, 255, 23)},
		Random: random.New(^random.SeedsOf(s.land.Seed).Population(corner.Chunk())),
		area:   area,
	}
	for _, plan := range s.Meeting(canvas.Clip) {
		hasVillage = hasVillage || plan.Kind == Village
		for _, piece := range plan.Pieces {
			if piece.Box.Meets(canvas.Clip) {
				piece.Draw(canvas)
			}
		}
	}
	return hasVillage
}

// Nearest finds the structure of a kind that starts nearest to a chunk, within a radius in chunks.
func (s *Set) Nearest(kind Kind, from geom.ChunkPos, radius int32) (plan *Plan, found bool) {
	distance := func(start Start) int {
		dx, dz := int(start.Chunk.X-from.X), int(start.Chunk.Z-from.Z)
		return dx*dx + dz*dz
	}
	i := slices.IndexFunc(s.placements, func(p Placement) bool { return slices.Contains(p.Kinds, kind) })
	for reach := min(RegionSize, radius); i >= 0; reach = min(2*reach, radius) {
		lo, hi := geom.ChunkPos{X: from.X - reach, Z: from.Z - reach}, geom.ChunkPos{X: from.X + reach, Z: from.Z + reach}
		for _, start := range slices.SortedStableFunc(s.placements[i].Starts(lo, hi), func(a, b Start) int { return distance(a) - distance(b) }) {
			if start.Kind == kind && distance(start) <= int(reach)*int(reach) && len(s.Plan(start).Pieces) > 0 {
				return s.Plan(start), true
			}
		}
		if reach == radius {
			break
		}
	}
	return nil, false
}

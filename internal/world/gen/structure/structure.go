// Package structure says where villages, temples and the like start, and has
// each area build its share of their plans.
package structure

import (
	"iter"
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

// Site is all that a layout may depend on.
type Site struct {
	Start
	Land
	Random *random.Stream
	// IsFree reports whether a box keeps off the chunks that another program has populated.
	IsFree func(gen.Box) bool
}

// A Layout plans a structure. With no pieces, the structure is not built.
type Layout func(Site) []*Piece

// Layouts has the layout of each kind.
type Layouts map[Kind]Layout

// Plan is a whole structure.
type Plan struct {
	Start
	Box    gen.Box
	Pieces []*Piece
}

func newPlan(start Start, pieces []*Piece) *Plan {
	plan := &Plan{Start: start, Pieces: pieces}
	for i, piece := range pieces {
		if i == 0 {
			plan.Box = piece.Box
		}
		plan.Box = plan.Box.Union(piece.Box)
	}
	return plan
}

// Set is the structures of one dimension. It is safe for concurrent use.
type Set struct {
	land       Land
	planner    *Planner
	placements []Placement
	plans      *lru.Cache[Start, *cached]
}

// cached is a start's plan, once that has been made.
type cached struct {
	mu      sync.Mutex
	plan    *Plan
	unsaved bool
}

// NewSet builds in the order of the placements. With a nil planner it is empty.
func NewSet(land Land, planner *Planner, placements ...Placement) *Set {
	const keptPlans = 128
	if planner == nil {
		placements = nil
	}
	plans, _ := lru.New[Start, *cached](keptPlans) // it refuses only a size below 1
	return &Set{land, planner, placements, plans}
}

// plan is empty if the save cannot be read for now. With keep, the save gets a new plan.
func (s *Set) plan(start Start, keep bool) (*Plan, error) {
	c, known := s.plans.Get(start)
	if !known {
		c = new(cached)
		s.plans.Add(start, c)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.plan == nil {
		plan, isNew, err := s.planner.plan(start, s.land)
		if err != nil {
			return newPlan(start, nil), err
		}
		c.plan, c.unsaved = plan, isNew
	}
	if keep && c.unsaved {
		s.planner.keep(c.plan)
		c.unsaved = false
	}
	return c.plan, nil
}

// startsNear visits the starts whose structures might reach a box.
func (s *Set) startsNear(box gen.Box) iter.Seq[Start] {
	near := box.Grow(16*Reach, 0, 16*Reach)
	return func(yield func(Start) bool) {
		for _, placement := range s.placements {
			for start := range placement.Starts(near.Min.Chunk(), near.Max.Chunk()) {
				if !yield(start) {
					return
				}
			}
		}
	}
}

// Prepare settles the plans that a chunk's four areas depend on. It saves even those
// that miss the chunk, since another layout of theirs might not. Its error may pass.
func (s *Set) Prepare(pos geom.ChunkPos) error {
	for start := range s.startsNear(gen.Box{Min: pos.Block(-16, 0, -16), Max: pos.Block(31, 0, 31)}) {
		_, err := s.plan(start, true)
		if err != nil {
			return err
		}
	}
	return nil
}

// Meeting lists the plans whose boxes meet a box. It may read the save.
func (s *Set) Meeting(box gen.Box) (plans []*Plan) {
	for start := range s.startsNear(box) {
		plan, _ := s.plan(start, false) // Prepare reports any failure
		if len(plan.Pieces) > 0 && plan.Box.Meets(box) {
			plans = append(plans, plan)
		}
	}
	return plans
}

// Build makes what lies in an area's middle 16 by 16 columns, so that each cell
// has one maker, and reports whether a village reaches them.
func (s *Set) Build(area *gen.Area) (hasVillage bool) {
	whole := gen.Box{Min: area.Corner(), Max: area.Corner().Add(31, 255, 31)}
	middle := whole.Grow(-8, 0, -8)
	for _, plan := range s.Meeting(whole) {
		hasVillage = hasVillage || plan.Kind == Village && plan.Box.Meets(middle)
		for _, piece := range plan.Pieces {
			if piece.Box.Meets(whole) {
				area.Reserve(piece.Box)
				piece.build(area, middle)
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
			if start.Kind != kind || distance(start) > int(reach)*int(reach) {
				continue
			}
			plan, _ = s.plan(start, false) // one that cannot be read is passed over
			if len(plan.Pieces) > 0 {
				return plan, true
			}
		}
		if reach == radius {
			break
		}
	}
	return nil, false
}

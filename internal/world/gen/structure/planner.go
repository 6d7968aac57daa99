package structure

import (
	"cmp"
	"slices"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/random"
)

// Save is what plans need of a world's save. Any goroutine may call it. Its errors may pass.
type Save interface {
	// ReadDat gives nil for a file that is missing or damaged.
	ReadDat(name string) (nbt.Compound, error)
	// PutDat stores a file no later than the chunks that are put after it.
	PutDat(name string, tree nbt.Compound)
	// PopulatedByAnother reports whether another program has populated the area that starts at a chunk.
	PopulatedByAnother(geom.ChunkPos) (bool, error)
}

// NoSave is the Save of a world that has only its seed.
type NoSave struct{}

// ReadDat finds nothing.
func (NoSave) ReadDat(string) (nbt.Compound, error) { return nil, nil }

// PutDat keeps nothing.
func (NoSave) PutDat(string, nbt.Compound) {}

// PopulatedByAnother is never so.
func (NoSave) PopulatedByAnother(geom.ChunkPos) (bool, error) { return false, nil }

// Planner decides what stands at a start. It is safe for concurrent use.
type Planner struct {
	layouts Layouts
	save    Save
	log     *zap.Logger

	mu      sync.Mutex
	vanilla map[string]vanillaStarts // by file, as far as they have been read
}

// NewPlanner reads nothing yet.
func NewPlanner(layouts Layouts, save Save, log *zap.Logger) *Planner {
	return &Planner{layouts: layouts, save: save, log: log, vanilla: map[string]vanillaStarts{}}
}

// plan prefers our saved plan, then the boxes of one that vanilla has begun, which
// we cannot finish. Only a new plan has yet to be saved.
func (p *Planner) plan(start Start, land Land) (plan *Plan, isNew bool, err error) {
	plan, err = p.saved(start)
	if plan != nil || err != nil {
		return plan, false, err
	}
	plan, err = p.begunByVanilla(start)
	if plan != nil || err != nil {
		return plan, false, err
	}
	plan, err = p.layOut(start, land)
	return plan, true, err
}

func (p *Planner) saved(start Start) (*Plan, error) {
	tree, err := p.save.ReadDat(start.file())
	if tree == nil || err != nil {
		return nil, err
	}
	plan, err := decodePlan(start, tree)
	if err != nil {
		p.log.Warn("a structure is planned anew, since its file is damaged", zap.String("file", start.file()), zap.Error(err))
	}
	return plan, nil
}

func (p *Planner) keep(plan *Plan) { p.save.PutDat(plan.file(), plan.encode()) }

func (p *Planner) begunByVanilla(start Start) (*Plan, error) {
	starts, err := p.vanillaStarts(vanillaFiles[start.Kind])
	if err != nil {
		return nil, err
	}
	for _, piece := range starts[start.Chunk] {
		// Vanilla builds in the middle of an area, 8 blocks from its corner.
		isBegun, err := p.anyPopulated(piece.Box.Min.Add(-8, 0, -8).Chunk(), piece.Box.Max.Add(-8, 0, -8).Chunk())
		if isBegun || err != nil {
			return newPlan(start, starts[start.Chunk]), err
		}
	}
	return nil, nil
}

func (p *Planner) vanillaStarts(file string) (vanillaStarts, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.vanilla[file] == nil {
		tree, err := p.save.ReadDat(file)
		if err != nil {
			return nil, err
		}
		p.vanilla[file] = decodeVanilla(tree)
	}
	return p.vanilla[file], nil
}

func (p *Planner) anyPopulated(lo, hi geom.ChunkPos) (bool, error) {
	for start := range geom.Chunks(lo, hi) {
		populated, err := p.save.PopulatedByAnother(start)
		if populated || err != nil {
			return populated, err
		}
	}
	return false, nil
}

func (p *Planner) layOut(start Start, land Land) (*Plan, error) {
	layout := p.layouts[start.Kind]
	if layout == nil {
		return newPlan(start, nil), nil
	}
	var failure error
	isFree := func(box gen.Box) bool {
		isTaken, err := p.anyPopulated(box.Min.Add(-16, 0, -16).Chunk(), box.Max.Chunk())
		failure = cmp.Or(failure, err)
		return !isTaken
	}
	// The salt keeps the stream apart from its chunk's population and other kinds, whose mobs draw UUIDs too.
	salt := int64(1+slices.Index(Kinds, start.Kind)) << 40
	r := random.New(random.SeedsOf(land.Seed).Population(start.Chunk) ^ salt)
	pieces := layout(Site{Start: start, Land: land, Random: random.New(r.Long()), IsFree: isFree})
	return newPlan(start, pieces), failure
}

package object

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

type painting struct{ hanging }

type motive struct {
	title         string
	width, height float64
}

var motives = []motive{
	{"Kebab", 1, 1}, {"Aztec", 1, 1}, {"Alban", 1, 1}, {"Aztec2", 1, 1}, {"Bomb", 1, 1}, {"Plant", 1, 1}, {"Wasteland", 1, 1},
	{"Pool", 2, 1}, {"Courbet", 2, 1}, {"Sea", 2, 1}, {"Sunset", 2, 1}, {"Creebet", 2, 1},
	{"Wanderer", 1, 2}, {"Graham", 1, 2},
	{"Match", 2, 2}, {"Bust", 2, 2}, {"Stage", 2, 2}, {"Void", 2, 2}, {"SkullAndRoses", 2, 2}, {"Wither", 2, 2},
	{"Fighters", 4, 2}, {"Skeleton", 4, 3}, {"DonkeyKong", 4, 3},
	{"Pointer", 4, 4}, {"Pigscene", 4, 4}, {"BurningSkull", 4, 4},
}

// MakePainting is the maker of paintings.
func MakePainting(l *entity.Level, _ *entity.Kind) entity.Actor { return newPainting(l) }

func newPainting(l *entity.Level) *painting {
	p := &painting{}
	p.init(l, p, entity.PaintingKind)
	return p
}

// HangPainting hangs one of the motives that fit on a side of a block, and reports whether any does.
func HangPainting(l *entity.Level, wall geom.BlockPos, side geom.Face) bool {
	p := newPainting(l)
	p.Hanging.Facing = quarterOf(side)
	for _, i := range l.Rand.Perm(len(motives)) {
		p.show(motives[i])
		p.hangIn(wall.Side(side))
		if p.fits() {
			l.Add(&p.Entity)
			return true
		}
	}
	return false
}

func (p *painting) show(m motive) { p.Hanging.Motive, p.width, p.height = m.title, m.width, m.height }

func (p *painting) Update() {
	if p.loosened() {
		p.Suffer(entity.Damage{})
	}
}

// Suffer breaks it, however small the damage.
func (p *painting) Suffer(d entity.Damage) bool {
	if !p.Removed {
		p.Removed = true
		p.drop(item.One(item.Painting), d.By)
	}
	return true
}

func (p *painting) Load(saved nbt.Compound) error {
	title := tag.Text(saved, "Motive")
	p.show(motives[max(slices.IndexFunc(motives, func(m motive) bool { return m.title == title }), 0)])
	return p.load(saved)
}

func (p *painting) Summoned(at geom.Vec) {
	shift := at.Sub(p.Pos).Block()
	p.hangIn(p.Hanging.Cell.Add(shift.X, shift.Y, shift.Z))
}

func (p *painting) Save(c *nbt.Compound) {
	p.hanging.Save(c)
	if !c.Has("Motive") { // one that 1.8 lacks is kept
		c.Set("Motive", nbt.String(p.Hanging.Motive))
	}
}

package block

import (
	_ "embed"
	"encoding/json"
	"slices"

	"mc47/internal/geom"
)

// Aim is all that the orientation of a placed block can depend on.
type Aim struct {
	Face      geom.Face // the one clicked
	UpperHalf bool      // of a side face
	Yaw       float32
	Height    Height
}

// Height is where the placer's eyes are, seen from a block close by.
type Height int

// The heights. From afar it is always Level.
const (
	Level Height = iota
	Above
	Below
)

// Heading is the index in Headings of the way that a yaw faces most.
func Heading(yaw float32) int { return sector(yaw, 4) }

func sector(yaw float32, of int) int {
	return geom.Floor(float64(float32(yaw*float32(of))/360)+0.5) & (of - 1)
}

func (a Aim) index(axis string) int {
	switch axis {
	case "face":
		return int(a.Face)
	case "facing":
		return Heading(a.Yaw)
	case "yaw16":
		return sector(a.Yaw, 16)
	case "height":
		return int(a.Height)
	}
	if a.UpperHalf {
		return 1
	}
	return 0
}

// Placement is how one item becomes a block.
type Placement struct {
	Item, Damage int16
	Aimed        bool // only by the ray of the eyes, not by a clicked face
	By           []string
	Support      string
	Block        choice[ID]
	Meta, Rot    choice[int]
	Second       choice[struct{ Meta int }]
}

// State is the block for an aim. There is none if the item cannot be placed so.
func (p *Placement) State(aim Aim) (state State, ok bool) {
	id, _ := p.Block.pick(p.By, aim)
	meta, ok := p.Meta.pick(p.By, aim)
	return id.With(meta), ok
}

// SecondMeta is the metadata of the other half of a door, bed or tall plant.
func (p *Placement) SecondMeta(aim Aim) int {
	second, _ := p.Second.pick(p.By, aim)
	return second.Meta
}

// Rotation is that of a skull, in sixteenths of a turn.
func (p *Placement) Rotation(aim Aim) int {
	rotation, _ := p.Rot.pick(p.By, aim)
	return rotation
}

// PlacementOf finds how an item is placed, or returns nil. A damage that no item
// of the game has counts as the item's first.
func PlacementOf(item, damage int16) *Placement {
	rows := placing.byItem[item]
	if len(rows) == 0 {
		return nil
	}
	return rows[max(slices.IndexFunc(rows, func(p *Placement) bool { return p.Damage == damage }), 0)]
}

// Merge is a slab or a layer of snow joining one that is there.
type Merge struct {
	Item, Damage int16
	OntoMeta     int
	Faces        []string
	Block        ID
	Meta         int
}

// MergeOf finds how an item joins a block, or returns nil.
func MergeOf(item, damage int16, onto State) *Merge {
	for i := range placing.merges {
		if m := &placing.merges[i]; m.Item == item && m.Damage == damage && ID(item).With(m.OntoMeta) == onto {
			return m
		}
	}
	return nil
}

// State is what the two become.
func (m *Merge) State() State { return m.Block.With(m.Meta) }

// Through reports whether a click on that face of the block itself merges.
func (m *Merge) Through(face geom.Face) bool {
	return slices.Contains(m.Faces, [...]string{"down", "up", "side"}[min(face, geom.North)])
}

// Flank is what stands on one side of a door that is being placed.
type Flank string

// The flanks: no, one or two full blocks, or a door of the same kind.
const (
	FlankEmpty Flank = "empty"
	FlankOne   Flank = "one"
	FlankTwo   Flank = "two"
	FlankDoor  Flank = "door"
)

// DoorHinge is the metadata of a door's upper half, by what is to the placer's
// left and right of it.
func DoorHinge(left, right Flank) int { return placing.hinges[[2]Flank{left, right}] }

// choice is a value, a refusal, or one choice for each step along an axis.
type choice[T any] struct {
	value   *T
	options []choice[T]
}

func (c *choice[T]) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, &c.options)
	}
	return json.Unmarshal(data, &c.value)
}

func (c *choice[T]) pick(axes []string, aim Aim) (value T, ok bool) {
	for ; c.options != nil; axes = axes[1:] {
		c = &c.options[aim.index(axes[0])]
	}
	if c.value == nil {
		return value, false
	}
	return *c.value, true
}

// values lists all that can be picked.
func (c *choice[T]) values() (all []T) {
	if c.value != nil {
		all = append(all, *c.value)
	}
	for i := range c.options {
		all = append(all, c.options[i].values()...)
	}
	return all
}

type placingTables struct {
	byItem   map[int16][]*Placement
	merges   []Merge
	hinges   map[[2]Flank]int
	supports [256]*support // by block
}

//go:embed data/placement.json
var placementJSON []byte

var placing = loadPlacing()

func loadPlacing() *placingTables {
	file := mustParse[struct {
		Items     []*Placement
		Supports  []*support
		Merges    []Merge
		DoorHinge []struct {
			Left, Right Flank
			UpperMeta   int
		}
	}](placementJSON)
	t := &placingTables{byItem: map[int16][]*Placement{}, merges: file.Merges, hinges: map[[2]Flank]int{}}
	for _, p := range file.Items {
		t.byItem[p.Item] = append(t.byItem[p.Item], p)
		if i := slices.IndexFunc(file.Supports, func(s *support) bool { return s.Support == p.Support }); i >= 0 {
			for _, id := range p.Block.values() {
				t.supports[id] = file.Supports[i]
			}
		}
	}
	// No item places these three.
	t.supports[UnlitRedstoneTorch] = t.supports[RedstoneTorch]
	t.supports[PoweredRepeater] = t.supports[UnpoweredRepeater]
	t.supports[PoweredComparator] = t.supports[UnpoweredComparator]
	// The table was measured with a floor and the clicked block alone. With a block
	// overhead a vine hangs on no side, and with one beside water a lily pad needs no ray.
	t.supports[Vine].Ceiling = t.supports[Vine].Wall
	t.byItem[int16(Vine)][0].Meta.options[geom.Up].value = new(int)
	t.byItem[int16(LilyPad)][0].Aimed = false
	for _, row := range file.DoorHinge {
		t.hinges[[2]Flank{row.Left, row.Right}] = row.UpperMeta
	}
	return t
}

package behaviour

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Placing is a block on its way from a player's hand into the world.
type Placing struct {
	Player *entity.Player
	Stack  item.Stack
	Rule   *block.Placement
	Aim    block.Aim
	Pos    geom.BlockPos
	State  block.State

	Clicked geom.BlockPos // Pos, or a neighbour of it
}

// placingQuirks is how the placing of an item departs from that of a plain block.
type placingQuirks struct {
	quiet   bool // it makes no sound, and entities are not in its way
	beside  bool // it never takes the clicked cell
	intoAir bool // it replaces nothing
}

func quirksOf(rule *block.Placement) placingQuirks {
	switch rule.Support {
	case "crop", "farmland", "soul_sand", "jungle_log":
		return placingQuirks{quiet: true, beside: true, intoAir: true}
	case "sign":
		return placingQuirks{quiet: true, beside: true}
	}
	id := item.ID(rule.Item)
	return placingQuirks{quiet: id == item.Bed || id == item.Skull || id == item.Redstone || id.Kind().Block.With(0).IsDoor()}
}

// PlaceHeld places the held item as a block, if it is one and may go there.
func (s *Set) PlaceHeld(c Click) bool {
	held := c.Player.Inventory.Held()
	rule := block.PlacementOf(int16(held.ID), held.Damage)
	if rule == nil || rule.Aimed {
		return false
	}
	var merged bool
	if held.ID == item.ID(block.SnowLayer) {
		c, merged = s.pileSnow(c)
	} else {
		merged = s.mergeSlab(c)
	}
	if merged {
		return true
	}
	quirks := quirksOf(rule)
	pl := &Placing{Player: c.Player, Stack: *held, Rule: rule, Pos: c.Pos, Clicked: c.Pos}
	if quirks.beside || !c.State.Variant().ClickReplaces {
		pl.Pos = c.Pos.Side(c.Face)
	}
	switch {
	case !s.MayBuild(c.Player, pl.Pos, c.Face),
		quirks.intoAir && !s.IsAir(pl.Pos),
		!s.orient(pl, c),
		!quirks.quiet && s.obstructed(pl.Pos, pl.State.ID().With(pl.State.Kind().DefaultMeta)),
		!s.AllowPlace(c.Player, pl.Pos, pl.State),
		!s.put(pl):
		return false
	}
	if !quirks.quiet {
		s.playPlaceSound(pl.Pos, pl.State)
	}
	held.Take(1)
	return true
}

// orient chooses the state to place, and reports whether there is one that fits.
func (s *Set) orient(pl *Placing, c Click) bool {
	pl.Aim = block.Aim{UpperHalf: c.Cursor.Y > 0.5, Yaw: c.Player.Yaw, Height: heightOver(c.Player, pl.Pos)}
	for _, face := range s.facesToTry(pl.Stack.Kind().Block, c.Face) {
		var allowed bool
		pl.Aim.Face = face
		pl.State, allowed = pl.Rule.State(pl.Aim)
		if allowed && s.fits(pl) {
			return true
		}
	}
	return false
}

// heightOver decides whether pistons and dispensers face up or down. Like
// vanilla, it measures to the cell's corner.
func heightOver(p *entity.Player, pos geom.BlockPos) block.Height {
	const near = 2
	eyes := p.Eyes().Sub(pos.Corner())
	switch {
	case max(math.Abs(eyes.X), math.Abs(eyes.Z)) >= near:
		return block.Level
	case eyes.Y > near:
		return block.Above
	case eyes.Y < 0:
		return block.Below
	}
	return block.Level
}

func (s *Set) fits(pl *Placing) bool {
	crushes := pl.State.Is(block.Anvil) && s.World.Block(pl.Pos).Kind().Material == "circuits"
	if !crushes && !s.Replaceable(pl.Pos) {
		return false
	}
	fits := s.Row(pl.State).Fits
	if fits != nil {
		return fits(s, pl)
	}
	return s.canStay(pl.Pos, pl.State)
}

// Replaceable reports whether a block may be placed into a cell.
func (s *Set) Replaceable(pos geom.BlockPos) bool {
	return s.World.Editable(pos) && s.World.Block(pos).Kind().Replaceable
}

// obstructed reports whether an entity stands within the bounds of a block.
func (s *Set) obstructed(pos geom.BlockPos, state block.State) bool {
	boxes := state.Variant().Collision
	if state.Kind().Shape == "fence" { // its extra height does not count
		boxes = state.Variant().Outline
	}
	if len(boxes) == 0 {
		return false
	}
	return s.Level.Obstructed(geom.Bounds(boxes).Offset(pos.Corner()))
}

func (s *Set) put(pl *Placing) bool {
	row := s.Row(pl.State)
	if row.Put != nil {
		row.Put(s, pl)
	} else if !s.World.SetBlock(pl.Pos, pl.State) {
		return false
	}
	if s.World.Block(pl.Pos).Is(pl.State.ID()) {
		s.takeDataOfItem(pl)
		if row.Placed != nil {
			row.Placed(s, pl.Player, pl.Pos, pl.Stack)
		}
	}
	return true
}

func (s *Set) playPlaceSound(pos geom.BlockPos, state block.State) {
	sound := state.Kind().Sound
	s.PlaySound(pos, sound.Place, (sound.Volume+1)/2, sound.Pitch*0.8)
}

func (s *Set) facesToTry(id block.ID, clicked geom.Face) []geom.Face {
	faces := s.Row(id.With(0)).Faces
	if faces == nil {
		return []geom.Face{clicked}
	}
	return faces(clicked)
}

// AnyFace is Faces for a block that looks for a wall or a floor if the clicked face cannot hold it.
func AnyFace(clicked geom.Face) []geom.Face {
	others := slices.Concat(geom.Horizontals[:], []geom.Face{geom.Up})
	if clicked == geom.Down {
		return others
	}
	return slices.Insert(others, 0, clicked)
}

// Upright is Faces for a block that stands on the floor whichever face is clicked.
func Upright(geom.Face) []geom.Face { return []geom.Face{geom.Up} }

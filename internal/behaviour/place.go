package behaviour

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// placing is a block on its way from a player's hand into the world.
type placing struct {
	player *entity.Player
	stack  item.Stack
	rule   *block.Placement
	aim    block.Aim
	pos    geom.BlockPos
	state  block.State
}

// manner is how the placing of an item departs from that of a plain block.
type manner struct {
	quiet   bool // it makes no sound, and entities are not in its way
	beside  bool // it never takes the clicked cell
	intoAir bool // it replaces nothing
}

func mannerOf(rule *block.Placement) manner {
	switch rule.Support {
	case "crop", "farmland", "soul_sand", "jungle_log":
		return manner{quiet: true, beside: true, intoAir: true}
	case "sign":
		return manner{quiet: true, beside: true}
	}
	id := item.ID(rule.Item)
	return manner{quiet: id == item.Bed || id == item.Skull || id == item.Redstone || id.Kind().Block.With(0).IsDoor()}
}

// placeHeld places the held item as a block, if it is one and may go there.
func (b *Set) placeHeld(c Click) bool {
	held := c.Player.Inventory.Held()
	rule := block.PlacementOf(int16(held.ID), held.Damage)
	if rule == nil || rule.Aimed {
		return false
	}
	if b.merge(c) {
		return true
	}
	manner := mannerOf(rule)
	pl := &placing{player: c.Player, stack: *held, rule: rule, pos: c.Pos}
	if manner.beside || !c.State.Variant().ClickReplaces {
		pl.pos = c.Pos.Side(c.Face)
	}
	switch {
	case !b.mayBuild(c.Player, pl.pos, c.Face),
		manner.intoAir && !b.isAir(pl.pos),
		!b.orient(pl, c),
		!manner.quiet && b.obstructed(pl.pos, pl.state.ID().With(pl.state.Kind().DefaultMeta)),
		!b.put(pl):
		return false
	}
	if !manner.quiet {
		b.playPlaceSound(pl.pos, pl.state)
	}
	held.Take(1)
	return true
}

// orient chooses the state to place, and reports whether there is one that fits.
func (b *Set) orient(pl *placing, c Click) bool {
	pl.aim = block.Aim{UpperHalf: c.Cursor.Y > 0.5, Yaw: c.Player.Yaw, Height: heightOver(c.Player, pl.pos)}
	for _, face := range facesToTry(pl.stack.Kind().Block, c.Face) {
		var allowed bool
		pl.aim.Face = face
		pl.state, allowed = pl.rule.State(pl.aim)
		if allowed && b.fits(pl) {
			return true
		}
	}
	return false
}

// facesToTry is the clicked face, but for blocks that find their own support.
func facesToTry(id block.ID, clicked geom.Face) []geom.Face {
	switch id {
	case block.Torch, block.RedstoneTorch, block.Ladder:
		others := append(geom.Horizontals[:len(geom.Horizontals):len(geom.Horizontals)], geom.Up)
		if clicked == geom.Down {
			return others
		}
		return append([]geom.Face{clicked}, others...)
	case block.Cactus, block.DoublePlant:
		return []geom.Face{geom.Up}
	default:
		return []geom.Face{clicked}
	}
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

func (b *Set) fits(pl *placing) bool {
	crushes := pl.state.Is(block.Anvil) && b.world.Block(pl.pos).Kind().Material == "circuits"
	if !crushes && !b.replaceable(pl.pos) {
		return false
	}
	if fits := b.row(pl.state).fits; fits != nil {
		return fits(pl)
	}
	return b.canStay(pl.pos, pl.state)
}

func (b *Set) replaceable(pos geom.BlockPos) bool {
	return b.world.Editable(pos) && b.world.Block(pos).Kind().Replaceable
}

// obstructed reports whether an entity stands within the bounds of a block.
func (b *Set) obstructed(pos geom.BlockPos, state block.State) bool {
	boxes := state.Variant().Collision
	if state.Kind().Shape == "fence" { // its extra height does not count
		boxes = state.Variant().Outline
	}
	if len(boxes) == 0 {
		return false
	}
	bounds := boxes[0]
	for _, box := range boxes[1:] {
		bounds.Min = geom.Vec{X: min(bounds.Min.X, box.Min.X), Y: min(bounds.Min.Y, box.Min.Y), Z: min(bounds.Min.Z, box.Min.Z)}
		bounds.Max = geom.Vec{X: max(bounds.Max.X, box.Max.X), Y: max(bounds.Max.Y, box.Max.Y), Z: max(bounds.Max.Z, box.Max.Z)}
	}
	return b.level.Obstructed(bounds.Offset(pos.Corner()))
}

func (b *Set) put(pl *placing) bool {
	row := b.row(pl.state)
	if row.put != nil {
		row.put(pl)
	} else if !b.world.SetBlock(pl.pos, pl.state) {
		return false
	}
	if b.world.Block(pl.pos).Is(pl.state.ID()) {
		b.takeDataOfItem(pl)
		if row.Placed != nil {
			row.Placed(pl.player, pl.pos, pl.stack)
		}
	}
	return true
}

func (b *Set) playPlaceSound(pos geom.BlockPos, state block.State) {
	sound := state.Kind().Sound
	b.playSound(pos, sound.Place, (sound.Volume+1)/2, sound.Pitch*0.8)
}

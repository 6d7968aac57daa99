package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

func defineDecorations(t *behaviour.Table) {
	t.DefineItem(item.Painting, behaviour.Item{UseOnBlock: hangs(object.HangPainting)})
	t.DefineItem(item.ItemFrame, behaviour.Item{UseOnBlock: hangs(object.HangFrame)})
	t.DefineItem(item.ArmourStand, behaviour.Item{UseOnBlock: placeStand})
}

func hangs(hang func(l *entity.Level, wall geom.BlockPos, side geom.Face) bool) func(*behaviour.Set, behaviour.Click) bool {
	return func(s *behaviour.Set, c behaviour.Click) bool {
		cell := c.Pos.Side(c.Face)
		if c.Face == geom.Up || c.Face == geom.Down || !s.MayBuild(c.Player, cell, c.Face) {
			return false
		}
		if roomForEntity(s, c.Player, cell) && hang(s.Level, c.Pos, c.Face) {
			c.Player.Held().Take(1)
		}
		return true
	}
}

// maxPerChunk entities keep a player from adding a stand, a hanging or a vehicle, since those never despawn.
const maxPerChunk = 1024

// roomForEntity also reports false where no chunk would save it, and if a listener cancels.
func roomForEntity(s *behaviour.Set, p *entity.Player, cell geom.BlockPos) bool {
	if s.World.Editable(cell) && s.Level.CountIn(cell.Chunk()) < maxPerChunk {
		return s.AllowPlace(p, cell, behaviour.Air)
	}
	p.Client.TakeBack(cell)
	return false
}

func placeStand(s *behaviour.Set, c behaviour.Click) bool {
	p, feet := c.Player, c.Pos
	if !c.State.Variant().ClickReplaces {
		feet = feet.Side(c.Face)
	}
	head := feet.Side(geom.Up)
	free := func(cell geom.BlockPos) bool { return s.IsAir(cell) || s.World.Block(cell).Variant().ClickReplaces }
	switch {
	case c.Face == geom.Down, !s.MayBuild(p, feet, c.Face), !free(feet), !free(head),
		len(s.Level.Overlapping(geom.Box{Min: feet.Corner(), Max: head.Add(1, 1, 1).Corner()})) > 0,
		!roomForEntity(s, p, feet), !p.Client.MayShow(p.Held().Tag):
		return false
	}
	tags, _ := nbt.Get[nbt.Compound](p.Held().Tag.Tree(), "EntityTag")
	if object.PlaceStand(p, feet, tags) != nil {
		p.Client.TakeBack(feet)
		return false
	}
	s.World.SetBlock(feet, behaviour.Air)
	s.World.SetBlock(head, behaviour.Air)
	p.Held().Take(1)
	return true
}

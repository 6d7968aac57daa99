package build

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

const fullCauldron = 3

// A cauldron's metadata is its level. The world's weather fills it with rain.
func defineCauldron(t *behaviour.Table) {
	level := func(s *behaviour.Set, pos geom.BlockPos) int { return s.World.Block(pos).Valid().Meta() }
	t.Define(block.Cauldron, behaviour.Block{Activate: useCauldron, Touched: quench, Signal: level})
}

func setCauldron(s *behaviour.Set, pos geom.BlockPos, level int) bool {
	changed := s.World.SetBlockQuietly(pos, block.Cauldron.With(level))
	s.World.NotifyComparators(pos, block.Cauldron)
	return changed
}

func quench(s *behaviour.Set, pos geom.BlockPos, state block.State, e *entity.Entity) {
	level := state.Valid().Meta()
	waterline := float64(pos.Y) + float64(6+3*level)/16
	if e.Fire > 0 && level > 0 && e.Box.Min.Y <= waterline {
		e.Fire = 0
		setCauldron(s, pos, level-1)
	}
}

func useCauldron(s *behaviour.Set, c behaviour.Click) bool {
	level, held := c.State.Valid().Meta(), *c.Player.Held()
	switch {
	case held.ID == item.WaterBucket:
		if level < fullCauldron && setCauldron(s, c.Pos, fullCauldron) {
			behaviour.UseUp(c.Player, item.Bucket)
			c.Player.Count(stat.CauldronFilled, 1)
		}
		return true
	case held.ID == item.GlassBottle:
		if level > 0 && setCauldron(s, c.Pos, level-1) {
			fillBottle(s, c)
		}
		return true
	case level == 0:
		return held.Empty()
	case held.ID == item.Banner:
		return washBanner(s, c, level)
	case held.Kind().Armour.Material == "leather":
		return washLeather(s, c, level)
	}
	return held.Empty()
}

// fillBottle hands over the full bottle before it takes the empty one, whose slot it so never gets.
func fillBottle(s *behaviour.Set, c behaviour.Click) {
	if c.Player.Mode != entity.Creative {
		handOver(s, c, item.One(item.Potion))
		c.Player.Held().Take(1)
		c.Player.Count(stat.CauldronUsed, 1)
	}
}

func handOver(s *behaviour.Set, c behaviour.Click, stack item.Stack) {
	if c.Player.Inventory.Add(&stack) {
		c.Player.Client.ResendInventory()
	} else {
		s.Level.Spill(c.Pos.Centre().Up(1), stack)
	}
}

func washLeather(s *behaviour.Set, c behaviour.Click, level int) bool {
	held := c.Player.Held()
	display := slices.Clone(held.Part("display"))
	_, dyed := nbt.Get[nbt.Int](display, "color")
	if !dyed || !setCauldron(s, c.Pos, level-1) {
		return false
	}
	display.Delete("color")
	*held = held.With(display, "display") // which stays, even if empty
	c.Player.Count(stat.ArmourCleaned, 1)
	return true
}

func washBanner(s *behaviour.Set, c behaviour.Click, level int) bool {
	held, creative := c.Player.Held(), c.Player.Mode == entity.Creative
	patterns := nbt.Items[nbt.Compound](held.Part("BlockEntityTag"), "Patterns")
	if len(patterns) == 0 || !creative && !setCauldron(s, c.Pos, level-1) {
		return false
	}
	var left nbt.Tag
	if len(patterns) > 1 {
		left = nbt.ListOf(patterns[:len(patterns)-1]...)
	}
	washed := held.WithCount(1).With(left, "BlockEntityTag", "Patterns")
	if held.Size() == 1 && !creative {
		*held = washed
		return true
	}
	if !c.Player.Client.MayShow(washed.Tag) {
		return true
	}
	handOver(s, c, washed)
	c.Player.Count(stat.BannerCleaned, 1)
	if !creative {
		held.Take(1)
	}
	return true
}

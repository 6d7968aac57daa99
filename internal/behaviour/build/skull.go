package build

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const playerSkull = 3 // the damage of the item, and the type of the block entity

type skull struct{ world.Stored }

func reviveSkull(s *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	owner, _ := nbt.Get[nbt.Compound](saved, "Owner")
	name, _ := nbt.Get[nbt.String](saved, "ExtraType") // as saves before 1.7.6, and many maps' commands, give it
	if owner == nil && name != "" {
		owner = nbt.Compound{{Name: "Name", Tag: name}}
	}
	owner = s.Level.HeadOwner(owner)
	if owner.Has("Id") {
		saved = slices.Clone(saved)
		saved.Set("Owner", owner)
	}
	return skull{world.Stored(saved)}
}

func (data skull) Shown() (world.Display, nbt.Compound) {
	unknown := func(f nbt.Field) bool {
		return !slices.Contains([]string{"id", "SkullType", "Rot", "Owner", "ExtraType"}, f.Name)
	}
	return world.DisplaySkull, slices.DeleteFunc(slices.Clone(data.Saved()), unknown)
}

func defineSkull(t *behaviour.Table) {
	t.Define(block.Skull, behaviour.Block{Fits: skullFits, Put: putSkull, Blank: blankSkull, Revive: reviveSkull, Drops: skullAsItem})
}

func blankSkull(block.State) nbt.Compound {
	return nbt.Compound{{Name: "SkullType", Tag: nbt.Byte(0)}, {Name: "Rot", Tag: nbt.Byte(0)}}
}

func skullFits(s *behaviour.Set, pl *behaviour.Placing) bool {
	return pl.Pos == pl.Clicked || s.World.Block(pl.Clicked).IsSolid()
}

func putSkull(s *behaviour.Set, pl *behaviour.Placing) {
	s.World.SetBlock(pl.Pos, pl.State)
	data := nbt.Compound{{Name: "SkullType", Tag: nbt.Byte(pl.Stack.Damage)}, {Name: "Rot", Tag: nbt.Byte(pl.Rule.Rotation(pl.Aim))}}
	owner := pl.Stack.Part("SkullOwner")
	name, _ := nbt.Get[nbt.String](pl.Stack.Tag.Tree(), "SkullOwner")
	if name != "" {
		owner = nbt.Compound{{Name: "Name", Tag: name}}
	}
	if owner != nil && pl.Stack.Damage == playerSkull {
		data.Set("Owner", owner)
	}
	s.LoadData(pl.Pos, data)
	mob.BuildWither(s.Level, pl.Pos)
}

func skullAsItem(data nbt.Compound) []item.Stack {
	stack := item.One(item.Skull)
	stack.Damage, _ = nbt.Number[int16](data, "SkullType")
	owner, ok := nbt.Get[nbt.Compound](data, "Owner")
	if ok && stack.Damage == playerSkull {
		stack = stack.With(owner, "SkullOwner")
	}
	return []item.Stack{stack}
}

package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type banner struct{ world.Stored }

func reviveBanner(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return banner{world.Stored(saved)}
}

func (data banner) Shown() (world.Display, nbt.Compound) { return world.DisplayBanner, data.Saved() }

func defineBanners(t *behaviour.Table) {
	for _, id := range []block.ID{block.StandingBanner, block.WallBanner} {
		t.Define(id, behaviour.Block{
			Stays: onSolid, Fits: signFits, Placed: dyeBanner,
			Blank: blankBanner, Revive: reviveBanner, Drops: bannerAsItem,
		})
	}
}

func blankBanner(block.State) nbt.Compound { return nbt.Compound{{Name: "Base", Tag: nbt.Int(0)}} }

func dyeBanner(s *behaviour.Set, _ *entity.Player, pos geom.BlockPos, stack item.Stack) {
	if !stack.Part("BlockEntityTag").Has("Base") {
		s.AmendData(pos, nbt.Field{Name: "Base", Tag: nbt.Int(stack.Damage & 15)})
	}
}

func bannerAsItem(data nbt.Compound) []item.Stack {
	base, _ := nbt.Number[int16](data, "Base")
	stack := item.Stack{ID: item.Banner, Count: 1, Damage: base & 15}.With(nbt.Int(base&15), "BlockEntityTag", "Base")
	patterns, ok := nbt.Get[nbt.List](data, "Patterns")
	if ok {
		stack = stack.With(patterns, "BlockEntityTag", "Patterns")
	}
	return []item.Stack{stack}
}

package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/item"
)

const eyeBit = 4

func defineEndPortalFrame(t *behaviour.Table) {
	t.Define(block.EndPortalFrame, behaviour.Block{Signal: func(s *behaviour.Set, pos geom.BlockPos) int {
		if hasEye(s, pos) {
			return behaviour.FullPower
		}
		return 0
	}})
	t.DefineItem(item.EnderEye, behaviour.Item{UseOnBlock: insertEye, UseInAir: throwEye})
}

func hasEye(s *behaviour.Set, pos geom.BlockPos) bool {
	state := s.World.Block(pos)
	return state.Is(block.EndPortalFrame) && state.HasBit(eyeBit)
}

func insertEye(s *behaviour.Set, c behaviour.Click) bool {
	if !c.State.Is(block.EndPortalFrame) || c.State.HasBit(eyeBit) || !s.MayBuild(c.Player, c.Pos.Side(c.Face), c.Face) {
		return false
	}
	if !s.World.SetBlockQuietly(c.Pos, c.State.WithMeta(c.State.Meta()|eyeBit)) {
		return false
	}
	s.World.NotifyComparators(c.Pos, block.EndPortalFrame)
	behaviour.UseUp(c.Player, 0)
	if s.Level.Portals != nil {
		openEndPortal(s, c.Pos, block.Headings[c.State.Meta()&3])
	}
	return true
}

// openEndPortal fills the square in front of a frame, if eyes surround it.
func openEndPortal(s *behaviour.Set, frame geom.BlockPos, facing geom.Face) {
	ahead, right := facing.Step(), facing.Right().Step()
	cell := func(across, forward int) geom.BlockPos {
		return frame.Add(across*right.X+forward*ahead.X, 0, across*right.Z+forward*ahead.Z)
	}
	var row []int
	for across := -2; across <= 2; across++ {
		if s.World.Block(cell(across, 0)).Is(block.EndPortalFrame) {
			row = append(row, across)
		}
	}
	if len(row) != 3 || row[2] != row[0]+2 {
		return
	}
	for i, across := range row {
		if !hasEye(s, cell(across, 0)) || !hasEye(s, cell(across, 4)) || !hasEye(s, cell(row[0]-1, i+1)) || !hasEye(s, cell(row[2]+1, i+1)) {
			return
		}
	}
	for _, across := range row {
		for forward := 1; forward <= 3; forward++ {
			s.World.SetBlockQuietly(cell(across, forward), block.EndPortal.With(0))
		}
	}
}

func throwEye(s *behaviour.Set, p *entity.Player) {
	const launched = 1002 // the world effect
	aimed, hits := s.AimedAt(p, block.State.Outline)
	if hits && s.World.Block(aimed.Pos).Is(block.EndPortalFrame) || !s.World.HasStrongholds() {
		return
	}
	object.ThrowEye(&p.Entity)
	s.SoundAt(p, "random.bow", 0.5, 0.4/s.Jitter(0.8, 0.4))
	s.Level.WorldEffect(launched, p.Pos.Block(), 0, nil)
	behaviour.UseUp(p, 0)
	p.CountUse(item.EnderEye)
}

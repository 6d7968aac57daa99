package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// poweredRailReach is how many steps along the track power goes.
const poweredRailReach = 8

func defineRails(t *behaviour.Table) {
	t.Define(block.Rail, railRow(behaviour.Block{Added: layRail}, switchJunction))
	for _, id := range [...]block.ID{block.GoldenRail, block.ActivatorRail} {
		row := behaviour.Block{Added: layPoweredRail, WaitsForChunks: true}
		t.Define(id, railRow(row, behaviour.OnAnyUpdate(feelRailPower)))
	}
	t.Define(block.DetectorRail, railRow(detectorRail(), nil))
}

// railRow adds what all rails do. The update, which may be nil, is for one that has its support.
func railRow(row behaviour.Block, update func(*behaviour.Set, geom.BlockPos, block.State, block.ID)) behaviour.Block {
	row.Fits = func(s *behaviour.Set, pl *behaviour.Placing) bool { return s.Anchored(pl.Pos, pl.State) }
	row.Stays, row.Removed = railStays, removeRail
	row.NeighbourChanged = func(s *behaviour.Set, pos geom.BlockPos, state block.State, by block.ID) {
		if s.Loose(pos, state) {
			s.PopOff(pos, state)
		} else if update != nil {
			update(s, pos, state, by)
		}
	}
	return row
}

func railStays(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	uphill, slopes := state.RailShape().Uphill()
	return s.Anchored(pos, state) && (!slopes || s.Beside(pos, uphill).Variant().SolidTop)
}

func removeRail(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	notifyAboveSlope(s, pos, state)
	if !state.Is(block.Rail) {
		s.World.NotifyNeighbours(pos, state.ID())
		s.World.NotifyNeighbours(pos.Side(geom.Down), state.ID())
	}
}

func notifyAboveSlope(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	_, slopes := state.RailShape().Uphill()
	if slopes {
		s.World.NotifyNeighbours(pos.Side(geom.Up), state.ID())
	}
}

// laySpecialRail reports the rail as it then lies. Only a plain rail may go without support until its next update.
func laySpecialRail(s *behaviour.Set, pos geom.BlockPos, state block.State) (laid block.State, stays bool) {
	layRail(s, pos, state)
	laid = s.World.Block(pos)
	if laid.Is(state.ID()) {
		s.CheckSupport(pos, laid)
	}
	return laid, s.World.Block(pos).Is(state.ID())
}

func layPoweredRail(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	laid, stays := laySpecialRail(s, pos, state)
	if stays {
		feelRailPower(s, pos, laid)
	}
}

// feelRailPower spreads a change along the line only through the updates that it causes.
func feelRailPower(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	ends := railEnds[state.RailShape()]
	on := s.Powered(pos) || railFedFrom(s, pos, state, ends[0], poweredRailReach) || railFedFrom(s, pos, state, ends[1], poweredRailReach)
	if on == state.RailIsOn() {
		return
	}
	s.World.SetBlock(pos, state.WithRail(state.RailShape(), on))
	s.World.NotifyNeighbours(pos.Side(geom.Down), state.ID())
	notifyAboveSlope(s, pos, state)
}

// railFedFrom reports whether a line of like rails that are on leads to power, on one side and within some steps.
func railFedFrom(s *behaviour.Set, pos geom.BlockPos, state block.State, side geom.Face, steps int) bool {
	if steps == 0 {
		return false
	}
	next := rail{pos, state}.end(side)
	return railFeeds(s, next, state, side, steps) || next.Y == pos.Y && railFeeds(s, next.Side(geom.Down), state, side, steps)
}

func railFeeds(s *behaviour.Set, pos geom.BlockPos, fed block.State, side geom.Face, steps int) bool {
	state := s.World.Block(pos)
	inLine := state.Is(fed.ID()) && state.RailIsOn() && rail{pos, state}.leadsTo(side)
	return inLine && (s.Powered(pos) || railFedFrom(s, pos, state, side, steps-1))
}

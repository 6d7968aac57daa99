package play

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

const (
	digReachSq   = 6 * 6
	digReachFrom = 1.5 // above the feet
	cracksRadius = 32
	noCracks     = -1

	// enoughProgress is how much of the time a client must have dug, to allow for lag.
	enoughProgress float32 = 0.7
)

// digging follows a player's work on a block: vanilla's ItemInWorldManager.
type digging struct {
	clock  int
	latest dig        // it can still be finished after an abort, as in vanilla
	early  dig        // one finished too soon, which the server completes by itself
	cracks int        // the stage that others were last shown
	timing strict.Dig // of latest
}

type dig struct {
	pos     geom.BlockPos
	began   int
	known   bool
	running bool
}

func (s *Session) handleDig(p *packet.Dig) {
	switch p.Status {
	case packet.StartDigging, packet.AbortDigging, packet.FinishDigging:
		if s.Player.Pos.Up(digReachFrom).DistSq(p.Pos.Centre()) <= digReachSq && p.Pos.Y < s.game.Settings.BuildHeight {
			s.digAt(p)
		}
	case packet.DropStack, packet.DropOne:
		s.dropHeld(p.Status == packet.DropStack)
	case packet.ReleaseItem:
		s.Player.StopUsingItem()
	}
}

func (s *Session) dropHeld(wholeStack bool) {
	if s.Player.Mode == entity.Spectator {
		return
	}
	err := s.admitNearby(s.Player.Inventory.Held().Tag)
	if err != nil {
		s.windows.Refuse("The item is not dropped: ", err)
		return
	}
	s.Player.DropHeld(wholeStack)
}

func (s *Session) digAt(p *packet.Dig) {
	switch {
	case p.Status == packet.StartDigging && !s.offLimits(p.Pos):
		s.startDig(p.Pos, faceOf(p.Face))
		return
	case p.Status == packet.StartDigging:
		s.resendBlock(p.Pos)
		return
	case p.Status == packet.FinishDigging:
		s.finishDig(p.Pos)
	default:
		s.digging.latest.running = false
		s.sendCracks(s.digging.latest.pos, noCracks)
	}
	if s.zone.World.Block(p.Pos) != 0 {
		s.resendBlock(p.Pos)
	}
}

func (s *Session) startDig(pos geom.BlockPos, face geom.Face) {
	if !s.allowsUse(UseEvent{Action: PunchBlock, Pos: pos, Face: face}) {
		s.digging.latest.known = false // or it could finish an earlier dig of this cell
		return
	}
	p, d, state := s.Player, &s.digging, s.zone.World.Block(pos)
	if p.Mode == entity.Creative {
		if !s.zone.Behaviour.Extinguish(p, pos.Side(face)) {
			s.harvest(pos)
		}
		return
	}
	if !behaviour.MayDig(p, state) {
		return
	}
	s.zone.Behaviour.Extinguish(p, pos.Side(face))
	d.latest.began, d.timing = d.clock, strict.Dig{}
	if s.game.Settings.Rules.CheckActions && d.early.running { // or two blocks could be dug at once
		d.early.running = false
		s.sendCracks(d.early.pos, noCracks)
	}
	rate := float32(1)
	if state != 0 {
		s.zone.Behaviour.Punch(p, pos, state)
		rate = s.zone.Behaviour.DigRate(p, state)
		if rate >= 1 {
			s.harvest(pos)
			return
		}
		d.timing = strict.StartDig(rate)
	}
	d.latest = dig{pos: pos, began: d.clock, known: true, running: true}
	d.cracks = stageOf(rate)
	s.sendCracks(pos, d.cracks)
}

func (s *Session) finishDig(pos geom.BlockPos) {
	d := &s.digging
	if !d.latest.known || pos != d.latest.pos || s.zone.World.Block(pos) == 0 {
		return
	}
	switch {
	case s.dugEnough():
		d.latest.running = false
		s.sendCracks(pos, noCracks)
		s.harvest(pos)
	case !d.early.running:
		d.early = d.latest
		d.early.running, d.latest.running = true, false
	}
	if s.game.Settings.Rules.CheckActions { // or the time of one dig would pay for each later block in that cell
		d.latest.known = false
	}
}

func (s *Session) dugEnough() bool {
	d := &s.digging
	if s.game.Settings.Rules.CheckActions {
		return d.timing.Done(s.digRate(d.latest))
	}
	return s.progress(d.latest) >= enoughProgress
}

func (s *Session) updateDigging() {
	d, w := &s.digging, s.zone.World
	d.clock++
	switch {
	case d.early.running && w.Block(d.early.pos) == 0:
		d.early.running = false
	case d.early.running:
		if s.showProgress(d.early) >= 1 {
			d.early.running = false
			s.harvest(d.early.pos)
		}
	case d.latest.running && w.Block(d.latest.pos) == 0:
		d.latest.running, d.cracks = false, noCracks
		s.sendCracks(d.latest.pos, noCracks)
	case d.latest.running:
		s.showProgress(d.latest)
		if s.game.Settings.Rules.CheckActions {
			d.timing.Tick(s.digRate(d.latest))
		}
	}
}

// stopDigging forgets all digging, for a new life.
func (s *Session) stopDigging() { s.digging = digging{} }

// progress counts all the time since the start at the present rate, as vanilla does.
func (s *Session) progress(d dig) float32 {
	return s.digRate(d) * float32(s.digging.clock-d.began+1)
}

func (s *Session) digRate(d dig) float32 {
	return s.zone.Behaviour.DigRate(s.Player, s.zone.World.Block(d.pos))
}

func (s *Session) showProgress(d dig) float32 {
	progress := s.progress(d)
	stage := stageOf(progress)
	if stage != s.digging.cracks {
		s.digging.cracks = stage
		s.sendCracks(d.pos, stage)
	}
	return progress
}

func stageOf(progress float32) int { return geom.Trunc(float64(progress * 10)) }

func (s *Session) sendCracks(pos geom.BlockPos, stage int) {
	s.zone.sendNear(pos.Corner(), cracksRadius, s.Player, &packet.Cracks{Entity: s.entityID(), Pos: pos, Stage: int8(stage)})
}

func (s *Session) harvest(pos geom.BlockPos) {
	allowed := s.zone.Behaviour.Harvest(s.Player, pos)
	// The block is still there if its chunk cannot be changed.
	if allowed && (s.Player.Mode == entity.Creative || !s.zone.World.Editable(pos)) {
		s.resendBlock(pos)
	}
}

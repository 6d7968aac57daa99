package command

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
)

// filter is a selector at work: what it asks of an entity, as seen from one sender.
type filter struct {
	selector
	origin       geom.BlockPos
	least, most  int      // the radii; below 0 there is none
	region       geom.Box // of the volume, or else around the radius
	hasVolume    bool
	bounded      bool // by the region
	crowded      bool // in the level at hand
	wantsPlayers bool
	takesDead    bool
	wantedKind   *entity.Kind
	scoreFilter  scoreFilter
}

// newFilter also takes whether the command can use nothing but players.
func (c *Call) newFilter(s selector, wantsPlayers bool) filter {
	from := c.Sender.Block
	f := filter{
		selector: s,
		origin:   geom.BlockPos{X: s.number(keyX, from.X), Y: s.number(keyY, from.Y), Z: s.number(keyZ, from.Z)},
		least:    s.number(keyRM, -1), most: s.number(keyR, -1),
		hasVolume: s.given&volumeKeys != 0, wantsPlayers: wantsPlayers || s.takesOnlyPlayers(),
		scoreFilter: c.newScoreFilter(s.scores),
	}
	lo, hi := f.origin.Add(-f.most, -f.most, -f.most), f.origin.Add(f.most, f.most, f.most)
	if f.hasVolume {
		dx, dy, dz := s.number(keyDX, 0), s.number(keyDY, 0), s.number(keyDZ, 0)
		lo, hi = f.origin.Add(min(dx, 0), min(dy, 0), min(dz, 0)), f.origin.Add(max(dx, 0), max(dy, 0), max(dz, 0))
	}
	f.region = geom.Box{Min: lo.Corner(), Max: hi.Add(1, 1, 1).Corner()}
	f.bounded = f.hasVolume || f.most >= 0
	f.takesDead = s.variable == 'a' && !f.bounded
	if s.kind.given && !s.takesOnlyPlayers() {
		f.wantedKind = entity.KindNamed(s.kind.name)
	}
	return f
}

// takes starts with the tests that are cheap, and that maps rule out most entities by.
func (f *filter) takes(e *entity.Entity) bool {
	switch {
	case f.wantedKind != nil && (e.Kind == f.wantedKind) == f.kind.negated,
		len(f.scores) > 0 && !f.scoreFilter.takes(e),
		f.wantsPlayers && e.Player == nil,
		!f.takesDead && (e.Removed || e.Living != nil && !e.Living.Alive()),
		f.given&bindingKeys != 0 && !f.inPlace(e),
		f.name.given && !f.name.takes(NameOf(e)),
		f.team.given && (e.Living == nil || !f.team.takes(TeamOf(e))),
		f.valid&playerKeys != 0 && !f.takesPlayer(e.Player):
		return false
	}
	return f.given&angleKeys == 0 || f.faces(keyRYM, keyRY, e.Yaw) && f.faces(keyRXM, keyRX, e.Pitch)
}

// inPlace drops the fraction of the squared distance from the block's centre, as vanilla does.
func (f *filter) inPlace(e *entity.Entity) bool {
	squared := math.Trunc(e.Pos.DistSq(f.origin.Centre()))
	square := func(radius int) float64 { return float64(radius) * float64(radius) }
	switch {
	case f.least >= 0 && squared < square(f.least), f.most >= 0 && squared > square(f.most):
		return false
	case f.crowded && f.hasVolume:
		return holdsFeet(f.region, e.Pos)
	}
	return f.crowded || !f.bounded || f.region.Overlaps(&e.Box)
}

func holdsFeet(box geom.Box, feet geom.Vec) bool {
	return feet.X >= box.Min.X && feet.Y >= box.Min.Y && feet.Z >= box.Min.Z && feet.Below(box.Max)
}

// takesPlayer tests the game mode and the level.
func (f *filter) takesPlayer(p *entity.Player) bool {
	mode, least, most := f.number(keyM, -1), f.number(keyLM, -1), f.number(keyL, -1)
	if p == nil {
		return mode == -1 && least < 0 && most < 0
	}
	level := p.Experience.Level
	return (mode == -1 || mode == int(p.Mode)) && level >= least && (most < 0 || level <= most)
}

// faces tests an angle against a range, which may pass through 0.
func (f *filter) faces(fromKey, toKey key, angle float32) bool {
	const circle = 360
	wrap := func(degrees int) int { return (degrees%circle + circle) % circle }
	from, to := f.number(fromKey, 0), f.number(toKey, circle-1)
	return wrap(geom.Floor(float64(angle))-from) <= wrap(to-from)
}

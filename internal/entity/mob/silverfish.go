package mob

import (
	"iter"
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// silverfishHosts are the blocks that monster eggs look like, by their metadata.
var silverfishHosts = []block.State{
	block.Stone.With(0), block.Cobblestone.With(0),
	block.StoneBrick.With(0), block.StoneBrick.With(1), block.StoneBrick.With(2), block.StoneBrick.With(3),
}

type silverfish struct {
	Mob
	callIn int // ticks until it wakes the others
}

func makeSilverfish(l *entity.Level, kind *entity.Kind) entity.Actor {
	s := &silverfish{}
	s.init(s, l, kind)
	s.Goals.Add(1, &ai.Float{})
	s.Goals.Add(3, &impulse{holds: func() bool { return s.callIn > 0 }, act: s.call})
	s.Goals.Add(4, &ai.Melee{Speed: 1, Of: entity.PlayerKind})
	s.Goals.Add(5, &hideOrWander{ai.Wander{Speed: 1, Odds: 10}})
	s.Targets.Add(1, &ai.Revenge{Rally: true})
	s.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	return s
}

// ReleaseSilverfish follows the breaking of a monster egg.
func ReleaseSilverfish(l *entity.Level, cell geom.BlockPos) {
	at := standingIn(cell)
	species := New(l, SilverfishKind, at)
	if species == nil || !l.HasRoom(at) {
		return
	}
	released := species.core()
	l.Add(&released.Entity)
	released.Show(statusPuff)
}

// hideOrWander turns a stone beside an idle silverfish into a monster egg, in its place.
type hideOrWander struct{ ai.Wander }

func (g *hideOrWander) Start(m *ai.Mob) bool {
	if m.Target != nil || m.Navigator.Busy() {
		return false
	}
	if m.OneIn(10) && hideInStone(m) {
		return false
	}
	return g.Wander.Start(m)
}

func hideInStone(m *ai.Mob) bool {
	w, cell := m.Level.World, m.Pos.Up(0.5).Block().Side(geom.Face(m.Between(0, 5)))
	meta := slices.Index(silverfishHosts, w.Block(cell))
	if meta < 0 || !w.SetBlock(cell, block.MonsterEgg.With(meta)) {
		return false
	}
	m.Level.Audience.Status(&m.Entity, statusPuff)
	m.Removed = true
	return true
}

func (s *silverfish) Suffer(d entity.Damage) bool {
	if s.callIn == 0 && (d.By != nil || d.Cause == entity.Magic) {
		s.callIn = 20
	}
	return s.Mob.Suffer(d)
}

// outward counts 0, 1, -1, 2, -2 and so on.
func outward(limit int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range 2*limit + 1 {
			n := (i + 1) / 2
			if i%2 == 0 {
				n = -n
			}
			if !yield(n) {
				return
			}
		}
	}
}

func (s *silverfish) call() {
	s.callIn--
	if s.callIn > 0 {
		return
	}
	here := s.Pos.Block()
	for dy := range outward(5) {
		for dx := range outward(10) {
			for dz := range outward(10) {
				if s.wake(here.Add(dx, dy, dz)) && s.OneIn(2) {
					return
				}
			}
		}
	}
}

// wake reports whether a cell had a monster egg.
func (s *silverfish) wake(cell geom.BlockPos) bool {
	state := s.Level.World.Block(cell)
	switch {
	case !state.Is(block.MonsterEgg):
		return false
	case s.Griefs():
		s.Level.Hooks.Destroy(cell)
	default:
		s.Level.World.SetBlock(cell, silverfishHosts[state.Meta()%len(silverfishHosts)])
	}
	return true
}

func (s *silverfish) Appeal(pos geom.BlockPos) float32 {
	if s.Level.World.Block(pos.Side(geom.Down)).Is(block.Stone) {
		return 10
	}
	return s.Mob.Appeal(pos)
}

func (s *silverfish) MaySpawn() bool { return s.mayInfest() }

// mayInfest is the test for spawning of silverfish and endermites, which need no darkness.
func (m *Mob) mayInfest() bool {
	return m.Level.World.Difficulty != world.Peaceful && m.self.Appeal(m.Pos.Block()) >= 0 && m.NearestPlayer(5) == nil
}

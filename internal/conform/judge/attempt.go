package judge

import (
	"iter"
	"math"

	"mc47/internal/physics"
)

// attempt is a guess after one more tick.
type attempt struct {
	guess
	before      guess
	keys        physics.Keys
	gap         float64
	stateAgrees bool // with the sprint and flight that the client has told
}

func (a *attempt) fits() bool { return a.stateAgrees && a.gap <= Exact }

func (a *attempt) nearerThan(b *attempt) bool {
	if a.stateAgrees != b.stateAgrees {
		return a.stateAgrees
	}
	return a.gap < b.gap
}

// attempts tries every input on every guess, with each number of the packets
// that may have reached it.
func (f *follower) attempts(s *sighting) iter.Seq[*attempt] {
	return func(yield func(*attempt) bool) {
		var a attempt
		for _, g := range f.guesses {
			for more := true; more; more = f.applyNext(&g, false) {
				for keys, blocking := range inputs(s.told.Sneaking, f.mirror.Inventory.CanBlock()) {
					g.UsingItem = blocking
					a = f.try(g, keys, s)
					if !yield(&a) {
						return
					}
				}
			}
		}
	}
}

// inputs lists the keys that can be down, fewest first, each with and without a raised sword.
func inputs(sneak, sword bool) iter.Seq2[physics.Keys, bool] {
	return func(yield func(physics.Keys, bool) bool) {
		const directions = 9
		for n := range 4 * directions {
			ahead, side, rest := n%3, n/3%3, n/directions
			keys := physics.Keys{
				Forward: ahead == 1, Back: ahead == 2, Left: side == 1, Right: side == 2,
				Jump: rest&1 != 0, Sprint: rest&2 != 0, Sneak: sneak,
			}
			if keys.Sprint && !keys.Forward {
				continue // it would do nothing
			}
			if !yield(keys, false) || sword && !yield(keys, true) {
				return
			}
		}
	}
}

func (f *follower) try(g guess, keys physics.Keys, s *sighting) attempt {
	a := attempt{guess: g, before: g, keys: keys}
	a.Look, a.DepthStrider = s.look, f.mirror.Player.DepthStrider
	if s.attacked {
		f.mirror.Recoil(&a.Player)
	}
	a.Tick(&f.mirror.World.Space, keys)
	a.ForgetKeys()
	a.UsingItem = false
	a.stateAgrees = a.Sprinting == s.told.Sprinting && a.Flying == s.flying
	if s.HasPos {
		a.gap = math.Sqrt(a.Pos.DistSq(s.Vec))
	} else if s.told.Far(a.Pos) {
		a.gap = math.Sqrt(a.Pos.DistSq(s.told.Pos))
	}
	return a
}

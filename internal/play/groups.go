package play

import "slices"

// grouping is how a realm is bound to others in the tick in hand.
type grouping struct {
	exposures int // by Expose

	due    bool   // it has yet to tick
	leader *Realm // of those that it is tied to, in one or more steps; itself if it leads
	alone  bool   // of a leader: one of its group is exposed

	// A group's realms that are due form a list, in the game's order.
	next, last *Realm // only a leader has last
}

// Expose says that the realm's tick may run code which can reach any realm, until undo is called.
// No other realm ticks while such a one does. Only such code may call it during a tick.
func (r *Realm) Expose() (undo func()) {
	r.grouping.exposures++
	return func() { r.grouping.exposures-- }
}

// exposed adds what plugins have left with the realm's players and zones, and which calls them back.
func (r *Realm) exposed() bool {
	callsBack := func(s *Session) bool { return len(s.route) > 0 || s.windows.InMenu() }
	hasFigure := func(z *Zone) bool { return slices.ContainsFunc(z.props, func(p *Prop) bool { return p.figure != nil }) }
	return r.grouping.exposures > 0 || slices.ContainsFunc(r.sessions, callsBack) || slices.ContainsFunc(r.zones, hasFigure)
}

// TieTo has two realms tick on one goroutine. It is for listeners to Game.Grouping, and lasts until that fires again.
func (r *Realm) TieTo(other *Realm) { other.leader().grouping.leader = r.leader() }

func (r *Realm) leader() *Realm {
	for r.grouping.leader != r {
		above := r.grouping.leader
		r.grouping.leader = above.grouping.leader // which keeps the ways short
		r = above
	}
	return r
}

func (g *Game) regroup() {
	for _, r := range g.realms {
		r.grouping = grouping{exposures: r.grouping.exposures, due: r.grouping.due, leader: r}
	}
	g.Grouping.Fire(g)
	for _, r := range g.realms {
		leader := &r.leader().grouping
		leader.alone = leader.alone || r.exposed()
	}
}

// tickRealms is the second step of a tick. Its order depends neither on the number of cores nor on any clock.
func (g *Game) tickRealms() {
	if len(g.realms) == 1 {
		g.Main().tick()
		return
	}
	for _, r := range g.realms {
		r.grouping.due = !r.idle()
	}
	// Each of these may expose or tie others.
	for g.tickExposed() {
	}
	g.apart = true
	g.crew.tick(g.listGroups(g.crew.groups[:0]))
	g.apart = false
	g.Main().endPhase(PhaseWaiting)
}

func (r *Realm) takeTurn() {
	r.endPhase(PhaseWaiting)
	r.tick()
}

// tickExposed ticks in turn the realms that have to be alone, and reports whether there were any.
func (g *Game) tickExposed() (ticked bool) {
	g.regroup()
	for _, r := range g.realms {
		if r.grouping.due && r.leader().grouping.alone {
			r.grouping.due, ticked = false, true
			r.takeTurn()
		}
	}
	return ticked
}

// listGroups links the realms that are due, and appends the first of each group.
func (g *Game) listGroups(firsts []*Realm) []*Realm {
	for _, r := range g.realms {
		if !r.grouping.due {
			continue
		}
		leader := &r.leader().grouping
		if leader.last == nil {
			firsts = append(firsts, r)
		} else {
			leader.last.grouping.next = r
		}
		leader.last = r
	}
	return firsts
}

// Apart reports whether realms may be ticking side by side at this moment.
func (g *Game) Apart() bool { return g.apart }

// Groups is the number of goroutines that the last tick had work for, once the exposed realms were done.
func (g *Game) Groups() int { return len(g.crew.groups) }

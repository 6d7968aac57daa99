package probe

import (
	"errors"
	"fmt"

	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// pushRange is a little more than the distance at which entities push each other.
const pushRange = 1.5

// run is the state of the probes that play.
type run struct {
	link            link
	walker, watcher *bot
	ground          terrain
	now             moment

	fatal       error  // ends the run
	lost        error  // the connection that ended during this rule
	disturbance string // what a stranger did during this rule

	stage    *stage // nil until the bots have found one
	stagings int
	unstaged error // why they never will

	combat combat
}

func newRun(l link, options Options) *run {
	walker, watcher := &bot{name: options.Name + "A"}, &bot{name: options.Name + "B"}
	return &run{link: l, walker: walker, watcher: watcher, ground: terrain{walker, watcher}}
}

func (r *run) online() (bots []*bot) {
	for _, b := range []*bot{r.walker, r.watcher} {
		if b.online {
			bots = append(bots, b)
		}
	}
	return bots
}

// halted reports whether the rule at hand cannot go on. Waits end at once then,
// so a rule runs to its end and judge discards the verdict.
func (r *run) halted() bool { return r.fatal != nil || r.lost != nil }

func (r *run) teleports() int { return r.walker.teleports + r.watcher.teleports }

// tick is one client tick of both bots.
func (r *run) tick() {
	if r.halted() {
		return
	}
	r.startRound()
	for _, b := range r.online() {
		if packets := b.outgoing(); len(packets) > 0 {
			r.link.send(b.name, packets)
		}
	}
	r.fatal = r.link.tick()
	if r.fatal != nil {
		return
	}
	r.now.clientTicks++
	for _, b := range r.online() {
		r.receive(b)
	}
	r.watchStrangers()
}

func (r *run) receive(b *bot) {
	packets, err := r.link.take(b.name)
	clock := b.clock
	for _, p := range packets {
		if fault := b.receive(p, r.other(b)); fault != nil {
			err = wire.MalformedError{Cause: fault}
			break
		}
		if status, ok := p.(*packet.EntityStatus); ok && status.Entity == b.id && status.Status == packet.StatusHurt {
			r.noteWound(b)
		}
	}
	if b == r.walker {
		r.now.worldTicks += b.clock - clock
	}
	switch {
	case b.kick != nil:
		r.lose(b, fmt.Errorf("the server kicked %s: %w", b.name, b.kick))
	case errors.Is(err, dial.ErrSilent):
		r.fatal = fmt.Errorf("playing as %s: %w", b.name, err)
	case malformed(err):
		r.fatal = fmt.Errorf("%s got a packet that would disconnect a client: %w", b.name, err)
	case err != nil:
		r.lose(b, fmt.Errorf("%s was disconnected without an S40", b.name))
	}
}

func (r *run) lose(b *bot, cause error) {
	r.dismiss(b)
	r.lost = cause
}

func (r *run) dismiss(b *bot) {
	r.link.leave(b.name)
	b.online, r.stage = false, nil
}

func (r *run) other(b *bot) *bot {
	if b == r.walker {
		return r.watcher
	}
	return r.walker
}

func (r *run) noteWound(b *bot) {
	if b == r.watcher && r.combat.unanswered > 0 {
		r.combat.unanswered--
		return
	}
	r.disturbance = "something else hurt " + b.name
}

func (r *run) watchStrangers() {
	for _, b := range r.online() {
		for id, seen := range b.entities {
			if id != r.other(b).id && seen.pos.Vec().DistSq(b.pos) < pushRange*pushRange {
				r.disturbance = "another player or a mob came close enough to push " + b.name
			}
		}
	}
}

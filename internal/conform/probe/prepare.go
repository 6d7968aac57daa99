package probe

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"regexp"
	"slices"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

const (
	maxJoins    = 4 // of one bot: once, and again after each kick
	maxStagings = 3
	// throttleWait is client ticks, and outlasts Bukkit's 4 s between connections.
	throttleWait = 90
	// loading is the ticks allowed for a position, chunks or a spawn to come.
	loading = 100
)

var throttled = regexp.MustCompile(`(?i)throttl|wait|too (fast|quick|soon|many)`)

// prepare brings the bots to where a rule can be tried, or says why not.
func (r *run) prepare(needs setup) error {
	if needs == alone && r.watcher.online {
		r.dismiss(r.watcher)
	}
	err := r.admit(r.walker, needs < staged)
	switch {
	case err != nil:
	case needs == paired:
		r.unstaged = cmp.Or(r.unstaged, r.admitWatcher())
	case needs == staged:
		err = r.takeStage()
	case needs == alone:
		err = r.stand(r.walker)
	}
	return cmp.Or(r.lost, err)
}

// admitWatcher tries no more once the bots are known to get no stage.
func (r *run) admitWatcher() error {
	if r.unstaged != nil {
		return r.unstaged
	}
	if err := r.admit(r.watcher, false); err != nil {
		return fmt.Errorf("a second bot cannot join: %w", err)
	}
	return nil
}

// admit logs a bot in if it is not, and waits for its position.
func (r *run) admit(b *bot, holding bool) error {
	if b.online {
		return nil
	}
	b.joins++
	if b.joins > maxJoins {
		return fmt.Errorf("the server keeps disconnecting %s", b.name)
	}
	if err := r.logIn(b); err != nil {
		b.joins = maxJoins
		return err
	}
	b.reset(holding)
	if !r.await(loading, func() bool { return b.placed }) {
		r.dismiss(b)
		return cmp.Or(r.lost, fmt.Errorf("the server let %s in but gave it no position (S08)", b.name))
	}
	b.placedAt = r.now
	return nil
}

// logIn waits out a connection throttle, which either says so or just hangs up.
func (r *run) logIn(b *bot) error {
	err := r.link.join(b.name)
	var refusal dial.RefusedError
	if errors.Is(err, dial.ErrClosed) || errors.As(err, &refusal) && throttled.MatchString(refusal.Reason) {
		r.idle(throttleWait)
		err = r.link.join(b.name)
	}
	if errors.As(err, new(*net.OpError)) && !errors.Is(err, dial.ErrClosed) { // it was reachable before, so it has gone down
		r.fatal = cmp.Or(r.fatal, err)
	}
	return err
}

// awaitGround waits for the chunks around a bot, and makes do without those that do not come.
func (r *run) awaitGround(b *bot) {
	r.await(loading, func() bool { return r.ground.hasAround(b.pos.Chunk()) })
}

// stand ends a bot's teleport and lets it fall to the ground, facing along +Z.
func (r *run) stand(b *bot) error {
	if b.holding {
		b.holding, b.route = false, nil
		b.confirm()
		r.settle() // for the teleports that are still on their way
	}
	r.awaitGround(b)
	floor, found := r.ground.floorBelow(b.pos)
	switch {
	case b.model.Mode == client.Spectator:
		return errors.New("the bots are spectators")
	case !found:
		return fmt.Errorf("no flat ground: %s is not over a full block, with room to stand, at %s", b.name, spellVec(b.pos))
	}
	if b.look != (geom.Look{}) {
		b.look = geom.Look{}
		b.before = append(b.before, &packet.Move{HasLook: true, OnGround: b.onGround})
	}
	b.fallTo(floor)
	r.travel()
	return nil
}

// takeStage walks both bots to their marks, unless they are on the stage already.
func (r *run) takeStage() error {
	if r.stage != nil && r.stage.teleports == r.teleports() {
		return nil
	}
	if r.unstaged != nil {
		return r.unstaged
	}
	r.stage, r.combat.sprint = nil, nil
	err := r.walkToStage()
	if r.lost != nil {
		err = r.lost
	}
	// A kick or a teleport may not happen again, but the ground stays as it is.
	r.stagings++
	if r.stagings >= maxStagings && err != nil || r.stagings > maxStagings ||
		err != nil && r.lost == nil && !errors.Is(err, errTeleported) {
		r.unstaged = cmp.Or(err, errTeleported)
	}
	return err
}

var errTeleported = errors.New("the server teleported a bot that made only legal moves")

func (r *run) walkToStage() error {
	if err := r.admitWatcher(); err != nil {
		return err
	}
	for _, b := range r.online() {
		if err := r.stand(b); err != nil {
			return err
		}
	}
	s, err := findStage(r.ground, r.walker.pos, r.watcher.pos, r.strangers())
	if err != nil {
		return err
	}
	s.teleports = r.teleports()
	r.walker.walk(s.walkerPath...)
	r.watcher.walk(s.watcherPath...)
	r.travel()
	seen := r.await(loading, r.seeEachOther)
	r.settle()
	switch {
	case s.teleports != r.teleports():
		return errTeleported
	case !seen:
		return errors.New("the server does not show the bots to each other")
	case r.halted():
		return cmp.Or(r.lost, r.fatal)
	}
	s.since, s.logIndex = r.now, len(r.walker.log)
	r.stage = s
	return nil
}

func (r *run) seeEachOther() bool { return r.walker.sees(r.watcher) && r.watcher.sees(r.walker) }

func (r *run) strangers() (positions []geom.Vec) {
	for id, e := range r.walker.entities {
		if id != r.watcher.id {
			positions = append(positions, e.pos.Vec())
		}
	}
	return positions
}

// travel plays on until the bots have no route left.
func (r *run) travel() {
	for !r.halted() && slices.ContainsFunc(r.online(), func(b *bot) bool { return len(b.route) > 0 }) {
		r.tick()
	}
}

package server

import (
	"testing"
	"time"

	"mc47/internal/net/login"
)

// madeUpClock plays the part of the loop.
type madeUpClock struct {
	schedule
	now           time.Time
	ticks, missed int
	told          time.Duration // to the time-outs
}

func newMadeUpClock() *madeUpClock {
	c := &madeUpClock{now: time.Unix(1e9, 0)}
	c.restart(c.now)
	return c
}

// run ticks for a while. Each tick takes some time, and each wait ends a little late.
func (c *madeUpClock) run(length, work time.Duration) {
	const oversleep = 1300 * time.Microsecond
	for end := c.now.Add(length); ; c.now = c.now.Add(work) {
		if c.due.After(c.now) {
			c.now = c.due.Add(oversleep)
		}
		if !c.now.Before(end) {
			return
		}
		c.ticks++
		c.missed += c.advance(c.now)
		c.told += c.takeSecond(c.now)
	}
}

// stall lets time pass without a tick, and returns how many then run at once.
func (c *madeUpClock) stall(length time.Duration) (burst int) {
	for c.now = c.now.Add(length); !c.due.After(c.now); burst++ {
		c.missed += c.advance(c.now)
		c.told += c.takeSecond(c.now)
	}
	return burst
}

func TestLatenessDoesNotAddUp(t *testing.T) {
	for _, work := range []time.Duration{0, 10 * time.Millisecond, 49 * time.Millisecond} {
		c := newMadeUpClock()
		c.run(1000*time.Second, work)
		if c.ticks != 20_000 || c.missed != 0 {
			t.Errorf("at %v a tick, 1,000 s held %d ticks and missed %d", work, c.ticks, c.missed)
		}
		if (c.told - 1000*time.Second).Abs() > 2*time.Second {
			t.Errorf("at %v a tick, time-outs were told of %v in 1,000 s", work, c.told)
		}
	}
}

func TestCatchingUp(t *testing.T) {
	c := newMadeUpClock()
	for _, step := range []struct {
		calm, stall   time.Duration
		burst, missed int // the burst includes the tick that is just due
	}{
		{time.Second, time.Second, 21, 0},
		{time.Second, 10 * time.Second, 41, 160},
		{time.Second, 5 * time.Second, 101, 0}, // too soon to give up on ticks again
		{15 * time.Second, 5 * time.Second, 41, 60},
	} {
		c.run(step.calm, 0)
		c.missed = 0
		if burst := c.stall(step.stall); burst != step.burst || c.missed != step.missed {
			t.Errorf("%+v: ran %d ticks at once and missed %d", step, burst, c.missed)
		}
	}
}

func TestOwnStallIsNotHeldAgainstClients(t *testing.T) {
	c := newMadeUpClock()
	c.stall(time.Minute)
	if c.told > maxDebt {
		t.Errorf("time-outs were told of %v", c.told)
	}
}

func TestFrozenTimeIsNeitherCaughtUpNorCounted(t *testing.T) {
	l := loop{frozen: true, lobby: new(login.Lobby)}
	l.schedule.restart(time.Now().Add(-time.Hour))
	thaw := time.Now()
	l.SetFrozen(false)
	if l.schedule.due.Before(thaw) || l.schedule.takeSecond(thaw) != 0 {
		t.Errorf("after an hour frozen, the schedule is %+v", l.schedule)
	}
}

package bench

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestASceneIsHeldOnlyIfEveryLimitIsMet(t *testing.T) {
	for want, spoil := range map[string]func(*Report){
		"":               func(*Report) {},
		"9 of 10":        func(r *Report) { r.Connected-- },
		"2 bots had not": func(r *Report) { r.Stragglers = 2 },
		"is 19.49":       func(r *Report) { r.TPS = 19.49 },
		"is unknown":     func(r *Report) { r.TPS = Figure(math.NaN()) },
		"is 150.1 ms":    func(r *Report) { r.LatencyP99 = 150.1 },
		"is 0.94":        func(r *Report) { r.UpdateShare = 0.94 },
	} {
		r := Report{Scene: Crowd, Bots: 10, Connected: 10, Play: &Play{TPS: 19.5, LatencyP99: 150, UpdateShare: 0.95}}
		spoil(&r)
		r.judge()
		if r.Held != (want == "") || !strings.Contains(strings.Join(r.Shortfall, ""), want) {
			t.Errorf("held is %v for %q; want %q", r.Held, r.Shortfall, want)
		}
	}
}

func TestTheTickRateCountsASilenceAtTheEnd(t *testing.T) {
	for name, c := range map[string]struct {
		period      int64
		silence     time.Duration
		least, most Figure
	}{
		"on time":         {20, 0, 19.9, 20.1},
		"a longer period": {64, 2 * time.Second, 19.9, 20.1},
		"frozen":          {20, 17 * time.Second, 9, 10},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSwarm(Options{Scene: Crowd, Bots: 2}, nil, nil)
			pass := func(d time.Duration) { s.start = s.start.Add(-d) }
			p := s.probes[0]
			p.reach(stationed)
			for age := int64(0); age <= 320; age += c.period {
				pass(time.Duration(c.period) * tickLength)
				p.noteTime(age)
				s.measuring = true
			}
			pass(c.silence)
			r := &Report{Play: &Play{}}
			s.notePlay(r)
			if !(r.TPS >= c.least && r.TPS <= c.most) {
				t.Errorf("%v ticks a second, want %v to %v", r.TPS, c.least, c.most)
			}
		})
	}
}

// Its clock stands still, so that a busy machine adds no stall of its own.
func TestAStallThatLatencyMissesIsADoubt(t *testing.T) { synctest.Test(t, stallIsADoubt) }

func stallIsADoubt(t *testing.T) {
	s := newSwarm(Options{Scene: Crowd, Bots: 2}, nil, nil)
	s.byEntity[0] = s.bots[1]
	for _, c := range []struct {
		gap     time.Duration
		doubted bool
	}{{time.Hour, false}, {tickLength, false}, {time.Second, true}} {
		s.start = s.start.Add(-c.gap)
		s.probes[0].noteMove(&track{})
		r := &Report{Connected: 2, Play: &Play{}}
		s.notePlay(r)
		r.judge()
		if strings.Contains(strings.Join(r.Doubts, ""), "nobody move") != c.doubted {
			t.Errorf("after %v the doubts are %q", c.gap, r.Doubts)
		}
	}
}

func TestTablesShowWhatWasMeasuredAndNoMore(t *testing.T) {
	r := &Report{Bots: 4, Connected: 3, Cost: Cost{ServerCores: unknown}, Play: &Play{}, Floor: &Floor{Cores: 0.25, Ratio: unknown}}
	r.judge()
	var search, run strings.Builder
	err := errors.Join((&Search{Runs: []*Report{r}, Largest: r}).WriteTable(&search), r.WriteTable(&run))
	if got := search.String(); err != nil || strings.Contains(got, "largest") || !strings.Contains(got, "3 of 4 bots") {
		t.Errorf("an unfinished search gives %v:\n%s", err, got)
	}
	if usageKnown && !strings.Contains(run.String(), "0.25 cores") {
		t.Errorf("the floor is missing without a --pid:\n%s", &run)
	}
}

func TestABarePortServesMetrics(t *testing.T) {
	if got, err := checkServeFlags([]string{"--http", "8080"}); got != ":8080" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFiguresInJSON(t *testing.T) {
	got, err := json.Marshal([]Figure{12345678, 0.123456, Figure(math.NaN()), Figure(math.Inf(1))})
	if want := "[12350000,0.1235,null,null]"; string(got) != want {
		t.Fatalf("got %s, %v; want %s", got, err, want)
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	h := newHistogram()
	if h.percentile(50).Known() {
		t.Error("nothing has a median")
	}
	for i := range 99 {
		h.add(time.Duration(i+1) * time.Millisecond)
	}
	h.add(time.Hour)
	if got, want := [3]Figure{h.percentile(50), h.percentile(99), h.percentile(100)}, [3]Figure{50, 99, 60000}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBisectEndsNearTheLimit(t *testing.T) {
	for _, step := range []int{pair, arenaSize} {
		for _, limit := range []int{0, 2, 15, 99, 100, 101, 1234, MaxBots - 1, 2 * MaxBots} {
			largest, runs := 0, 0
			err := bisect(100, step, func(size int) (bool, error) {
				runs++
				if size <= limit {
					largest = size
				}
				return size <= limit, nil
			})
			best := min(limit, MaxBots)
			if err != nil || runs > 13 || largest%step != 0 || best-largest >= max(step, best/20+1) {
				t.Errorf("with steps of %d and a limit of %d: found %d in %d runs, %v", step, limit, largest, runs, err)
			}
		}
	}
}

func TestGroupsAreOutOfEachOthersSight(t *testing.T) {
	l := newLayout(Options{Scene: Arenas, Bots: 253, View: 10})
	if len(l.centres) != 26 || l.pairs(253) != 25*90+6 {
		t.Fatalf("%d arenas and %d pairs", len(l.centres), l.pairs(253))
	}
	const apart = 13 * 16
	for i, a := range l.centres {
		for _, b := range l.centres[:i] {
			if a.DistSq(b) < apart*apart {
				t.Fatalf("arenas at %v and %v", a, b)
			}
		}
	}
}

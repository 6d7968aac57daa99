package inspect

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/behaviour"
	"mc47/internal/command"
	"mc47/internal/net/login"
	"mc47/internal/play"
	"mc47/internal/savetest"
	"mc47/internal/world"
)

func health(pages http.Handler) int {
	response := httptest.NewRecorder()
	pages.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/healthz", nil))
	return response.Code
}

//go:noinline
func dawdle(d time.Duration) { time.Sleep(d) }

func TestStuckTickLogsItsStackOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		core, logs := observer.New(zap.InfoLevel)
		watchdog := NewWatchdog(zap.New(core))
		pages := Pages(&Metrics{}, watchdog, func() error { return nil }, false)
		for range 3 { // slow ticks, and then a long freeze
			watchdog.Begin()
			dawdle(stuckAfter - time.Second)
		}
		watchdog.End()
		time.Sleep(time.Hour)
		if health(pages) != http.StatusOK || logs.Len() > 0 {
			t.Fatalf("a false alarm: %v", logs.All())
		}

		watchdog.Begin()
		dawdle(time.Hour)
		if lines := logs.TakeAll(); len(lines) != 1 || !strings.Contains(lines[0].Stack, "inspect.dawdle") {
			t.Errorf("want one line that shows where the tick is, got %v", lines)
		}
		if code := health(pages); code != http.StatusServiceUnavailable {
			t.Errorf("a stuck game's health is %d", code)
		}
		watchdog.End()
		if health(pages) != http.StatusOK || logs.FilterMessage("the game runs again").Len() != 1 {
			t.Errorf("the alarm did not end: %v", logs.All())
		}
	})
}

func BenchmarkWatchingATick(b *testing.B) {
	tick, _ := watchedTick(b)
	b.ReportAllocs()
	for b.Loop() {
		tick()
	}
}

func TestWatchingATickAllocatesNothing(t *testing.T) {
	tick, inspector := watchedTick(t)
	left := newStream("", "")
	inspector.open(left)
	tick()
	inspector.close(left)
	if allocs := testing.AllocsPerRun(100, tick); allocs > 0 {
		t.Errorf("it allocates %v times", allocs)
	}
}

// watchedTick returns all that watching adds to a tick.
func watchedTick(tb testing.TB) (tick func(), _ *Inspector) {
	log := zap.NewNop()
	folder := savetest.OpenSave(tb, tb.TempDir())
	w, err := world.Open(folder, world.Options{Generator: "void"}, savetest.Queue(tb), log)
	if err != nil {
		tb.Fatal(err)
	}
	lobby := login.NewLobby(login.Options{}, log)
	game := play.New(play.Parts{
		Behaviours: behaviour.NewTable(),
		Settings:   play.Settings{ViewDistance: 3}, Save: folder, Overworld: w, Lobby: lobby, Log: log,
		Commands: func(game *play.Game) play.Commands { return command.New(game) },
	})
	tb.Cleanup(func() { game.Close(func() {}) })
	w.Jobs.Finish()
	metrics, watchdog := Watch(game, lobby), NewWatchdog(log)
	return func() {
		watchdog.Begin()
		metrics.BeginTick()
		for _, phase := range [...]play.Phase{
			play.PhaseLoading, play.PhasePackets, play.PhaseWorld, play.PhaseEntities, play.PhaseTracker, play.PhaseSessions, play.PhaseSaving,
		} {
			game.Main().Events.PhaseEnded.Fire(phase)
		}
		metrics.EndTick()
		watchdog.End()
	}, metrics.Inspector
}

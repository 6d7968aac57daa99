package server_test

import (
	"regexp"
	"strconv"
	"syscall"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// metric returns -1 for a series that is missing.
func metric(t *testing.T, env *servertest.Env, series string) float64 {
	t.Helper()
	_, page := env.GetPage("/metrics")
	match := regexp.MustCompile(`(?m)^mc47_` + regexp.QuoteMeta(series) + ` (.*)$`).FindStringSubmatch(page)
	if match == nil {
		return -1
	}
	value, err := strconv.ParseFloat(match[1], 64)
	expect.NoError(t, err)
	return value
}

// awaitMetric is for what a connection's goroutine counts.
func awaitMetric(t *testing.T, env *servertest.Env, series string, least float64) {
	t.Helper()
	for deadline := time.Now().Add(dial.DefaultTimeout); metric(t, env, series) < least; {
		if time.Now().After(deadline) {
			t.Fatalf("%s stays at %v, want %v", series, metric(t, env, series), least)
		}
	}
}

func TestHTTPServesOnlyWhatWasAskedFor(t *testing.T) {
	env := servertest.StartParallel(t)
	if addr := env.Server.HTTPAddr(); addr != nil {
		t.Errorf("HTTP is on at %v by default", addr)
	}
	statuses := func() (all []int) {
		for _, path := range []string{"/healthz", "/metrics", "/debug/pprof/goroutine", "/debug/pprof/cmdline"} {
			status, _ := env.GetPage(path)
			all = append(all, status)
		}
		return all
	}
	env.Restart(servertest.WithHTTP)
	expect.Equal(t, "the pages", statuses(), []int{200, 200, 404, 404})
	env.Restart(func(c *config.Config) { c.Pprof = true })
	expect.Equal(t, "the pages with pprof", statuses(), []int{200, 200, 200, 404})
}

func TestMetricsFollowTheGame(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	a := env.Join("A", servertest.Here)
	env.Join("B", servertest.Nearby)
	env.Command("summon PrimedTnt 20 4 20 {Fuse:100}")
	a.Move(servertest.Here.Add(geom.Vec{X: 20}), true)
	env.Tick()

	ticks := float64(env.TickCommand("status").Tick)
	for series, want := range map[string]float64{
		"players": 2, "entities": 3, "connections": 2, "ticks_skipped_total": 0,
		`rollbacks_total{reason="moved too quickly"}`: 1, `kicks_total{reason="other"}`: 0, "tick_seconds_count": ticks,
	} {
		expect.Equal(t, series, metric(t, env, series), want)
	}
	inPhases := 0.0
	for _, phase := range []string{"loading", "packets", "world", "entities", "tracker", "sessions", "saving", "flush"} {
		expect.Equal(t, phase, metric(t, env, `tick_phase_seconds_count{phase="`+phase+`"}`), ticks)
		inPhases += metric(t, env, `tick_phase_seconds_sum{phase="`+phase+`"}`)
	}
	if whole := metric(t, env, "tick_seconds_sum"); whole <= 0 || max(whole-inPhases, inPhases-whole) > 1e-6 {
		t.Errorf("ticks took %v s, and their phases %v s", whole, inPhases)
	}
	awaitMetric(t, env, "chunks", float64(len(a.Chunks)))
	awaitMetric(t, env, "sent_bytes_total", 1000)

	before := metric(t, env, "received_bytes_total")
	a.Stand(10)
	env.Tick()
	expect.Equal(t, "the bytes of ten moves", metric(t, env, "received_bytes_total")-before, 40)
}

func TestFailedSavesAreCounted(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	expect.Equal(t, "the errors of a sound disk", metric(t, env, "save_errors_total"), 0)

	env.Disk.FailWrites(syscall.ENOSPC)
	defer env.Disk.FailWrites(nil)
	env.Server.Between((*play.Game).Commit)
	awaitMetric(t, env, "save_errors_total", 1)
}

func TestKicksAreCountedByKind(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	provoke := map[string]func(*servertest.Player){
		"bad_packet": func(p *servertest.Player) { p.Send(&packet.Say{Message: "§"}) },
		"banned":     func(p *servertest.Player) { env.Command("ban %s", p.Name) },
		"other":      func(p *servertest.Player) { env.Command("kick %s for any words at all", p.Name) },
		"spam": func(p *servertest.Player) {
			for range 11 {
				p.Send(&packet.Say{Message: "buy gold"})
			}
		},
	}
	env.Connect("Leaver").Leave()
	for kind, do := range provoke {
		do(env.Connect(kind))
		env.Tick()
	}
	for kind := range provoke {
		series := `kicks_total{reason="` + kind + `"}`
		awaitMetric(t, env, series, 1)
		expect.Equal(t, series, metric(t, env, series), 1)
	}
}

// Package bench puts a load of bots on a protocol 47 server, and measures what
// that costs the server and how well it keeps up. docs/bench.md has the method.
package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// MaxBots bounds a run, and with it the search.
const MaxBots = 10000

const (
	maxStride  = 8 // vanilla refuses 10 blocks in one packet
	maxPlaying = 24 * time.Hour
)

var errInterrupted = errors.New("interrupted")

// Options describe one run.
type Options struct {
	Scene      Scene
	Bots       int
	View       int     // in chunks
	Rate       float64 // new connections a second
	Stride     float64 // blocks a tick on the way to an arena; 0 is a legal sprint
	Churn      float64 // bots replaced a second, in that scene
	TimePeriod int     // ticks between two S03, if the world's age is not the tick count
	Online     bool
	Floor      bool

	Setup  time.Duration // limit on logging in and reaching the stations
	Warmup time.Duration // unbroken calm before the window
	Window time.Duration
	Every  time.Duration // between two samples of a churn

	// Program is the mc47 executable, for the server and for the floor.
	Program    string
	ServeFlags []string

	// A server that runs already. Only Addr is needed.
	Addr        string
	PID         int
	Metrics     string // the URL of its /metrics
	SessionPort int    // of the mock session server; 0 is any

	Progress func(stage string, done, total int) // may be nil
}

// DefaultOptions match those of the figures in the docs.
func DefaultOptions() Options {
	return Options{
		Scene: Crowd, Bots: 100, View: 4, Rate: 25, Churn: 5,
		Setup: 5 * time.Minute, Warmup: 10 * time.Second, Window: 30 * time.Second, Every: 10 * time.Second,
	}
}

// check reports every fault at once, by the names of the flags.
func (o *Options) check() error {
	var errs []error
	need := func(ok bool, format string, args ...any) {
		if !ok {
			errs = append(errs, fmt.Errorf(format, args...))
		}
	}
	lasts := func(flag string, d, least time.Duration) {
		need(d >= least && d <= maxPlaying, "--%s: %v is not from %v to %v", flag, d, least, maxPlaying)
	}
	need(slices.Contains(scenes, o.Scene), "there is no scene %q: use one of %v", o.Scene, scenes)
	need(o.Bots >= 2 && o.Bots <= MaxBots, "--bots: %d is not from 2 to %d", o.Bots, MaxBots)
	need(o.View >= 3 && o.View <= 32, "--view: %d is not from 3 to 32", o.View)
	need(o.Rate >= 1 && o.Rate <= MaxBots, "--rate: %v is not from 1 to %d", o.Rate, MaxBots)
	need(o.Churn > 0 && o.Churn <= MaxBots, "--churn: %v is not above 0 and up to %d", o.Churn, MaxBots)
	need(o.Stride >= 0 && o.Stride <= maxStride, "--stride: %v is not from 0 to %d", o.Stride, maxStride)
	need(o.PID >= 0 && o.TimePeriod >= 0, "--pid and --time-period cannot be negative")
	lasts("setup", o.Setup, time.Second)
	lasts("warmup", o.Warmup, 0)
	lasts("window", o.Window, time.Second)
	lasts("every", o.Every, time.Second)
	need(o.Scene != Churn || o.Bots > probeCount, "--bots: a churn needs more than the %d bots that stay to measure", probeCount)
	need(o.Scene != Practice || o.Bots%pair == 0, "--bots: practice needs an even number, or one bot would wait for ever")
	need(!o.Floor || o.Scene != Join, "--floor: the join scene has no steady traffic to imitate")
	if o.Addr == "" {
		need(o.PID == 0 && o.Metrics == "" && o.Stride == 0 && o.TimePeriod == 0 && o.SessionPort == 0,
			"--pid, --metrics, --stride, --time-period and --session-port are for the server at --addr")
	} else {
		need(o.Scene != Survival, "--addr: survival builds its farms through the console of a server that bench starts")
		need(len(o.ServeFlags) == 0, "the server at --addr runs already, so it cannot be given %q", o.ServeFlags)
		need(!o.Online || o.SessionPort != 0, "--online with --addr needs the --session-port at which that server checks accounts")
		need(o.Online || o.SessionPort == 0, "--session-port needs --online")
		need(o.Scene == Churn || o.Metrics == "", "--metrics is read only in a churn")
	}
	return errors.Join(errs...)
}

func (o *Options) progress(stage string, done, total int) {
	if o.Progress != nil {
		o.Progress(stage, min(done, total), total)
	}
}

// Run plays a scene, and then measures its floor if that is wanted.
func Run(ctx context.Context, o Options) (*Report, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	report, err := playScene(ctx, o)
	if err == nil && o.Floor && report.Connected > 0 {
		report.Floor, err = measureFloor(ctx, o, report)
	}
	return report, err
}

func playScene(ctx context.Context, o Options) (*Report, error) {
	var sessions *mockSessions
	var err error
	if o.Online {
		sessions, err = startSessions(o.SessionPort)
		if err != nil {
			return nil, err
		}
		defer sessions.close()
	}
	if o.Addr != "" {
		return newSwarm(o, nil, sessions).measure(ctx)
	}

	server, err := startServer(ctx, o, sessions)
	if err != nil {
		return nil, err
	}
	defer server.stop()
	o.Addr, o.PID, o.Metrics = server.addr, server.cmd.Process.Pid, server.metrics
	report, err := newSwarm(o, server.child, sessions).measure(ctx)
	if ctx.Err() == nil && server.ended() {
		return nil, server.epitaph()
	}
	return report, err
}

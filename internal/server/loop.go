package server

import (
	"context"
	"time"

	"mc47/internal/plugin"

	"go.uber.org/zap"

	"mc47/internal/access"
	"mc47/internal/command"
	"mc47/internal/command/builtin"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/inspect"
	"mc47/internal/jobs"
	"mc47/internal/net/login"
	"mc47/internal/play"
	"mc47/internal/save/backup"
	"mc47/internal/trace"
)

// loop is the game's goroutine. It runs ticks when they are due, and commands
// between them.
type loop struct {
	game     *play.Game
	lobby    *login.Lobby
	lists    *access.Lists
	settings inForce
	commands *command.Dispatcher
	plugins  *plugin.Host
	backups  *backup.Keeper
	recorder *trace.Recorder  // may be nil
	metrics  *inspect.Metrics // likewise
	watchdog *inspect.Watchdog
	garbage  *jobs.Collector
	log      *zap.Logger
	requests chan func()
	tickEnds chan time.Time
	stopping <-chan struct{}
	stop     func()
	wrecked  chan struct{} // closed if the game could not even end what waits for it

	frozen   bool
	schedule schedule
	pace
}

// newLoop makes the game and its commands. They and the loop refer to each other.
func newLoop(ctx context.Context, stop func(), cfg config.Config, parts play.Parts, recorder *trace.Recorder) *loop {
	l := &loop{
		lobby:    parts.Lobby,
		backups:  backup.NewKeeper(parts.Save, parts.Overworld.Seed, cfg.BackupFolder(), parts.Log),
		lists:    parts.Settings.Policy.Lists,
		settings: inForce{Config: cfg},
		recorder: recorder,
		watchdog: inspect.NewWatchdog(parts.Log),
		garbage:  jobs.NewCollector(),
		log:      parts.Log,
		requests: make(chan func()),
		tickEnds: make(chan time.Time),
		stopping: ctx.Done(),
		stop:     stop,
		wrecked:  make(chan struct{}),
	}
	parts.Commands = func(game *play.Game) play.Commands {
		l.commands = command.New(game)
		builtin.Register(l.commands, l)
		return l.commands
	}
	l.game = play.New(parts)
	l.plugins = plugin.NewHost(l.game, l.commands, cfg)
	if cfg.HTTP != "" {
		l.metrics = inspect.Watch(l.game, l.lobby)
	}
	return l
}

// run returns when the server is stopped.
func (l *loop) run() {
	defer l.stop()
	defer l.watchdog.End()
	defer l.lobby.Inbox.LeaveTicks()
	l.schedule.restart(time.Now())
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		if l.frozen {
			timer.Stop()
			l.lobby.Inbox.LeaveTicks()
		} else {
			timer.Reset(time.Until(l.schedule.due))
		}
		select {
		case <-l.stopping:
			return
		case work := <-l.requests:
			l.watchdog.Begin()
			work()
			l.watchdog.End()
		case <-l.lobby.Requested():
			l.game.TakeLogins()
		case <-timer.C:
			l.lobby.Inbox.BeginTick()
			l.tick(time.Now())
			l.lobby.Inbox.EndTick()
		}
	}
}

func (l *loop) tick(now time.Time) {
	skipped := l.schedule.advance(now)
	if skipped > 0 {
		l.log.Warn("cannot keep up; skipping ticks", zap.Int("skipped", skipped))
		l.metrics.Skipped(skipped)
	}
	l.runTick(func() { l.game.Tick(now) })
	elapsed := l.schedule.takeSecond(now)
	if elapsed > 0 {
		l.lobby.Age(elapsed)
	}
	l.note(now, time.Since(now))
	l.garbage.AfterTick()
}

func (l *loop) runTick(tick func()) {
	l.watchdog.Begin()
	l.metrics.BeginTick()
	jobs.OnOwnCore(tick)
	l.game.Flush()
	l.metrics.EndTick()
	l.recorder.EndTick()
	l.watchdog.End()
	select {
	case l.tickEnds <- time.Now():
	default:
	}
}

// TickEnds tells whoever is waiting on it that a tick has ended, and when.
func (s *Server) TickEnds() <-chan time.Time { return s.loop.tickEnds }

// between runs work between two ticks and waits for it. It reports false if the
// server is stopping.
func (l *loop) between(work func()) bool {
	done := make(chan bool, 1)
	select {
	case l.requests <- func() { defer close(done); work(); l.game.Flush(); done <- true }:
		return <-done
	case <-l.stopping:
		return false
	}
}

// submit runs a command and returns its reply.
func (l *loop) submit(sender entity.SenderKind, line string) string {
	reply := func() string { return "The server is stopping" }
	l.between(func() {
		l.recorder.Command(line)
		reply = l.commands.RunOutside(sender, line)
		if l.frozen || l.recorder != nil { // a recording is replayed on a frozen game
			l.game.FinishWaits()
		}
	})
	return l.await(reply)
}

// await runs the part of a command that waits for chunks or for the disk. That is
// apart from the game, so a panic in it costs only the reply.
func (l *loop) await(reply func() string) string {
	replied := make(chan string, 1)
	go func() {
		defer func() {
			cause := recover()
			if cause != nil {
				l.log.Error("a command failed", zap.Any("cause", cause), zap.Stack("stack"))
				replied <- "Internal server error"
			}
		}()
		replied <- reply()
	}()
	select {
	case lines := <-replied:
		return lines
	case <-l.wrecked:
		return "The server has crashed"
	}
}

func (l *loop) Frozen() bool { return l.frozen }

func (l *loop) SetFrozen(frozen bool) {
	if l.frozen && !frozen {
		l.schedule.restart(time.Now()) // frozen time is neither caught up nor counted
		l.pace = pace{}
	}
	l.frozen = frozen
	l.lobby.RestLimits(frozen) // they go by the clock, and a frozen game must not
}

func (l *loop) Step(ticks int) {
	l.lobby.Inbox.LeaveTicks() // these ticks read no socket
	for range ticks {
		select {
		case <-l.stopping:
			return
		default:
			l.runTick(l.game.Step)
		}
	}
}

func (l *loop) Stop() { l.stop() }

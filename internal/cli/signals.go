package cli

import (
	"os"
	"os/signal"
	"syscall"

	"mc47/internal/server"
)

// fatalSignals and SIGHUP are all that would end a Go program and can be caught. On Windows
// a closing console counts as SIGTERM.
var fatalSignals = append([]os.Signal{
	os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGILL,
	syscall.SIGTRAP, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV,
}, systemSignals...)

// stopSignals are those that ask a program to end.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return fatalSignals
	}
	return append([]os.Signal{syscall.SIGHUP}, fatalSignals...)
}

// signals has a channel for each meaning, so that a waiting reload crowds out no stop.
type signals struct{ stops, reloads chan os.Signal }

// catchSignals holds what comes until there is a server to obey it.
func catchSignals() signals {
	caught := signals{stops: make(chan os.Signal, 1), reloads: make(chan os.Signal, 1)}
	if isTerminal(os.Stdin) || isTerminal(os.Stdout) { // SIGHUP then says that it has gone
		signal.Notify(caught.stops, stopSignals()...)
		return caught
	}
	signal.Notify(caught.stops, fatalSignals...)
	signal.Notify(caught.reloads, syscall.SIGHUP)
	return caught
}

func (caught signals) passTo(s *server.Server) {
	go func() {
		for range caught.stops {
			s.Stop()
		}
	}()
	go func() {
		for range caught.reloads {
			s.Reload()
		}
	}()
}

func (caught signals) release() {
	for _, channel := range []chan os.Signal{caught.stops, caught.reloads} {
		signal.Stop(channel)
		close(channel)
	}
}

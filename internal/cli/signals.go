package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// stopSignals are all that would end a Go program and can be caught. On Windows
// a closing console counts as SIGTERM.
func stopSignals() []os.Signal {
	signals := append([]os.Signal{
		os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGILL,
		syscall.SIGTRAP, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV,
	}, systemSignals...)
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return signals
	}
	return append(signals, syscall.SIGHUP)
}

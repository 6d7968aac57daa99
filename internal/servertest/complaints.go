package servertest

import (
	"slices"

	"go.uber.org/zap/zapcore"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/inspect"
)

// TakeComplaints empties the log, and returns its lines from a level up. It leaves out the
// watchdog's: a stepped tick waits for terrain, which takes as long as the machine is slow.
func (e *Env) TakeComplaints(least zapcore.Level) []observer.LoggedEntry {
	return slices.DeleteFunc(e.Logs.TakeAll(), func(line observer.LoggedEntry) bool {
		return line.Level < least || line.Message == inspect.StuckMessage || line.Message == inspect.RunsAgainMessage
	})
}

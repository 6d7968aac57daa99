//go:build !linux

package jobs

// OnOwnCore runs work wherever the system has put it.
func OnOwnCore(work func()) { work() }

func yieldCore() {}

//go:build !linux || portable

package conn

import "time"

// pumps exist only on Linux. Here each connection keeps its own goroutines.
type pumps struct{}

func (*Conn) handToPump() bool { return false }

// ExpectTick says when the inbox will next be served. Here sockets are read as bytes come.
func (*Inbox) ExpectTick(time.Time) {}

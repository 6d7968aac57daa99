package servertest

import (
	"encoding/json"
	"time"

	"mc47/internal/expect"
	"mc47/internal/net/dial"
)

// TickStatus is the reply to the tick command.
type TickStatus struct {
	Tick, Logins int
	Frozen       bool
	Players      map[string]struct{ In, Out int }
}

// TickCommand runs "tick" with a verb, such as "status" or "step 5".
func (e *Env) TickCommand(verb string) (status TickStatus) {
	e.t.Helper()
	expect.NoError(e.t, json.Unmarshal([]byte(e.Command("tick %s", verb)), &status))
	return status
}

// Await returns once the status shows something.
func (e *Env) Await(shows func(TickStatus) bool) {
	e.t.Helper()
	for deadline := time.Now().Add(dial.DefaultTimeout); !shows(e.TickCommand("status")); {
		if time.Now().After(deadline) {
			e.t.Fatalf("the status stays at %s", e.Command("tick status"))
		}
	}
}

// PassTimeUpdate runs to the next S03, so that the 19 ticks after it have none.
func (e *Env) PassTimeUpdate() {
	e.t.Helper()
	e.Ticks(20 - e.TickCommand("status").Tick%20)
}

package lockstep

import (
	"encoding/json"
	"fmt"
	"time"

	"mc47/internal/net/dial"
)

const (
	// patience limits each wait for something that the server must do.
	patience = dial.DefaultTimeout
	// closeWait is the wait for it to close a finished connection, which it need not do while frozen.
	closeWait = 250 * time.Millisecond

	eagerPolls  = 4 // before the first pause
	pollBackOff = time.Millisecond
)

// status is the reply to every tick command.
type status struct {
	Logins  int
	Players map[string]struct{ In, Out int }
}

func (s *Session) ask(verb string) (now status, err error) {
	reply, err := s.Command("tick " + verb)
	if err == nil && json.Unmarshal([]byte(reply), &now) != nil {
		err = fmt.Errorf(`the server lacks the lockstep control: "tick %s" replied %q`, verb, reply)
	}
	return now, err
}

// await polls the status until it shows something.
func (s *Session) await(what string, shows func(status) (bool, error)) error {
	deadline := time.Now().Add(patience)
	for polls := 1; time.Now().Before(deadline); polls++ {
		now, err := s.ask("status")
		if err != nil {
			return err
		}
		done, err := shows(now)
		if done || err != nil {
			return err
		}
		if polls >= eagerPolls {
			time.Sleep(pollBackOff)
		}
	}
	return fmt.Errorf(`"tick status" did not show %s within %v`, what, patience)
}

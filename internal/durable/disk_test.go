package durable

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"time"
)

func TestWindowsWaitsBrieflyForAScanner(t *testing.T) {
	const millisecond = time.Millisecond
	for _, c := range []struct {
		system       string
		cause        error
		held, waited time.Duration
		works        bool
	}{
		{"windows", sharingViolation, 100 * millisecond, 127 * millisecond, true},
		{"windows", accessDenied, 900 * millisecond, 1023 * millisecond, true},
		{"windows", accessDenied, time.Hour, 1023 * millisecond, false},
		{"windows", fs.ErrNotExist, time.Hour, 0, false},
		{"linux", accessDenied, time.Hour, 0, false}, // the number means EIO there
	} {
		var waited time.Duration
		err := whileHeld(c.system, func(pause time.Duration) { waited += pause }, func() error {
			if waited < c.held {
				return &os.LinkError{Op: "rename", Err: c.cause}
			}
			return nil
		})
		if waited != c.waited || errors.Is(err, c.cause) == c.works {
			t.Errorf("%+v: waited %v, and got %v", c, waited, err)
		}
	}
}

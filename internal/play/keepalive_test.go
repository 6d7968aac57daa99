package play

import (
	"testing"
	"time"

	"mc47/internal/expect"
)

func TestADoubtfulAnswerChangesTheRoundTripNoMoreThanItMust(t *testing.T) {
	millis := func(n int) time.Duration { return time.Duration(n) * time.Millisecond }
	k := keepAlive{timed: true}
	for _, answer := range []struct {
		what             string
		read, doubt, end int // milliseconds
	}{
		{"dated exactly", 20, 0, 20},
		{"read with the next tick", 50, 50, 20},
		{"two ticks later", 150, 50, 100},
		{"with the next tick again", 50, 50, 50},
		{"dated exactly again", 20, 0, 20},
	} {
		k.takeAnswer(0, k.sentAt.Add(millis(answer.read)), millis(answer.doubt))
		expect.Equal(t, answer.what, k.roundTrip, millis(answer.end))
	}
}

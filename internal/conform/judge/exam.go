package judge

import (
	"fmt"
	"slices"
	"time"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

const (
	// Patience is how long, by default, a client may be silent, and how long an answer or a
	// move may take before the exam goes on without it.
	Patience = 15 * time.Second
	// shortPatience applies from when patience runs out until a step is answered.
	shortPatience = 2 * time.Second
)

// Exam is the server's side of a game that puts a client through a script. It
// does no I/O and reads no clock; its times count from the end of the login.
//
// Each step ends in a transaction and a keep-alive, and lasts a number of the
// client's own ticks from their answers, so delay only makes an exam longer.
type Exam struct {
	judge *Judge
	steps []step
	begun int // steps

	timeout, patience time.Duration
	heard, waiting    time.Duration // since when
	arrived           bool          // the step's packets have reached the client, or been given up
	lastTick          int           // of the step, once they have
}

// NewExam returns an exam that has sent nothing.
func NewExam(timeout time.Duration, tolerance float64) *Exam {
	return &Exam{judge: New(tolerance), steps: script(), timeout: timeout, patience: timeout}
}

// Receive takes a packet of the client.
func (e *Exam) Receive(now time.Duration, p packet.Packet) {
	e.heard = now
	e.judge.Received(now, p)
}

// Advance returns the packets that are due.
func (e *Exam) Advance(now time.Duration) (out []packet.Packet, _ error) {
	switch {
	case now-e.heard > e.timeout:
		return nil, silence(e.timeout)
	case e.begun == 0:
		out = arrival()
	case !e.stepOver(now) || e.Done():
		return nil, nil
	}
	out = append(out, e.beginStep(now)...)
	for _, p := range out {
		if err := e.judge.Sent(now, p); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func (e *Exam) beginStep(now time.Duration) []packet.Packet {
	s := e.steps[e.begun]
	e.begun++
	e.judge.terrain = s.terrain
	e.arrived, e.waiting = false, now
	return slices.Concat([]packet.Packet{say(e.Progress())}, s.packets, []packet.Packet{
		&packet.ServerTransaction{Transaction: packet.Transaction{Action: e.number()}},
		&packet.KeepAlive{Token: int32(e.number())},
	})
}

// number marks the step's own transaction and keep-alive.
func (e *Exam) number() int16 { return int16(1000 + e.begun) }

func (e *Exam) stepOver(now time.Duration) bool {
	moves := e.steps[e.begun-1].moves
	if !e.arrived {
		if !e.owed() {
			e.patience = e.timeout
		} else if !e.outwaited(now, 0) {
			return false
		}
		e.arrived, e.waiting, e.lastTick = true, now, e.judge.ticks+moves
	}
	return e.judge.ticks >= e.lastTick || e.outwaited(now, moves)
}

func (e *Exam) owed() bool {
	q := &e.judge.questions
	return q.keepAlive(int32(e.number())) >= 0 ||
		slices.ContainsFunc(q.open, func(q question) bool { return q.sentAt == e.waiting })
}

// outwaited reports whether it is too late for what should take some ticks.
func (e *Exam) outwaited(now time.Duration, ticks int) bool {
	if now-e.waiting <= e.patience+time.Duration(ticks)*client.TickLength {
		return false
	}
	e.patience = min(shortPatience, e.timeout)
	return true
}

// Done reports whether the last step is over.
func (e *Exam) Done() bool { return e.begun == len(e.steps) && e.arrived }

// Progress says which step is under way.
func (e *Exam) Progress() string {
	return fmt.Sprintf("Step %d of %d: %s", e.begun, len(e.steps), e.steps[max(e.begun-1, 0)].says)
}

// Results is the verdict.
func (e *Exam) Results() []report.Result { return e.judge.Results() }

func say(words string) *packet.Message {
	return &packet.Message{Message: packet.ChatOf(text.Of(words)), Position: packet.PositionSystem}
}

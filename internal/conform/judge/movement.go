package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/net/packet"
)

// Movement is the scene that puts the first client to join through an Exam.
func Movement() Scene {
	var rules []string
	for _, result := range New(Exact).Results() {
		rules = append(rules, result.Rule)
	}
	return Scene{rules: rules, play: examineMovement}
}

func examineMovement(ctx context.Context, h *Host) ([]report.Result, error) {
	l, err := h.awaitJoin(ctx)
	if err != nil {
		return nil, err
	}
	close(h.full)
	s, err := h.seat(l)
	if err != nil {
		return nil, err
	}
	defer l.close()
	h.results.Note(l.name + " has joined. This takes about 25 seconds.")
	start, ticker := time.Now(), time.NewTicker(client.TickLength)
	defer ticker.Stop()
	for !s.exam.Done() {
		err = s.poll(func() time.Duration { return time.Since(start) })
		if err != nil {
			return nil, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-ticker.C:
		}
	}
	results := s.exam.Results()
	l.kick(h.parting(results))
	return results, nil
}

// sitting is an Exam on a connection.
type sitting struct {
	link *link
	exam *Exam
}

func (h *Host) seat(l *link) (*sitting, error) {
	err := l.admit(transport{threshold: usualThreshold}, h.key)
	if err != nil {
		return nil, fmt.Errorf("%s, in the login: %w", l.name, err)
	}
	l.listen()
	return &sitting{link: l, exam: NewExam(h.options.Timeout, h.options.Tolerance)}, nil
}

// poll handles what has arrived. The clock is read after each packet is taken, so that
// none is dated before it came.
func (s *sitting) poll(clock func() time.Duration) error {
	gone := s.takeArrivals(clock)
	out, err := s.exam.Advance(clock())
	if s.exam.Done() {
		return nil
	}
	if gone != nil {
		return fmt.Errorf("%s left in step %d: %w", s.link.name, s.exam.begun, gone)
	}
	if err != nil {
		return fmt.Errorf("%s, in step %d: %w", s.link.name, s.exam.begun, err)
	}
	var frames []byte
	for _, p := range out {
		frame, line := s.link.frame(encode(p))
		frames = append(frames, frame...)
		s.exam.judge.lines[p] = line
	}
	_ = s.link.write(frames) // the reader tells why, or the silence does
	return nil
}

func (s *sitting) takeArrivals(clock func() time.Duration) error {
	for range backlog {
		select {
		case entry, open := <-s.link.arrived:
			if !open {
				return s.link.err
			}
			s.exam.judge.line = entry.Line
			s.exam.Receive(clock(), entry.Packet)
		default:
			return nil
		}
	}
	return nil
}

// parting is the verdict for the client's own screen.
func (h *Host) parting(results []report.Result) string {
	var broken []string
	for _, result := range slices.Concat(h.options.Log.Results(packet.Client, h.results), results) {
		if result.Status == report.Failed && h.results.Wants(result.Rule) {
			broken = append(broken, result.Rule)
		}
	}
	if broken == nil {
		return "Your client broke no rule."
	}
	return "Your client broke these rules: " + strings.Join(broken, ", ")
}

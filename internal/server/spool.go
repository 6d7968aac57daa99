package server

import (
	"fmt"
	"io"
	"sync"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

const (
	maxSpooled = 1 << 20 // bytes
	syncWait   = time.Second
)

// spool writes on another goroutine, so that its caller never waits. While too
// much is unwritten it drops what comes, and later says so.
type spool struct {
	format string // of that notice

	mu      sync.Mutex
	output  io.Writer // nil until it is opened
	pending []byte
	dropped int
	drained chan struct{} // nil unless a goroutine is writing
}

func newSpool(output io.Writer, format string) *spool { return &spool{output: output, format: format} }

func (s *spool) open(output io.Writer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.output = output
	s.wake()
}

func (s *spool) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.pending) < maxSpooled {
		s.pending = append(s.pending, text...)
	} else {
		s.dropped++
	}
	s.wake()
	return len(text), nil
}

// wake needs s.mu.
func (s *spool) wake() {
	if s.drained == nil && s.output != nil {
		s.drained = make(chan struct{})
		go s.drain(s.output)
	}
}

func (s *spool) drain(output io.Writer) {
	for {
		text, dropped := s.take()
		if len(text) == 0 {
			return
		}
		_, _ = output.Write(text) // there is nowhere else to report a failure
		if dropped > 0 {
			message := fmt.Sprintf("%d log lines were dropped while the output was blocked", dropped)
			core := zapcore.NewCore(logEncoder(s.format), zapcore.AddSync(output), zap.WarnLevel)
			zap.New(core).Warn(message)
		}
	}
}

// take empties the spool. If it is empty already, the writing is over.
func (s *spool) take() (text []byte, dropped int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	text, dropped = s.pending, s.dropped
	s.pending, s.dropped = nil, 0
	if len(text) == 0 {
		close(s.drained)
		s.drained = nil
	}
	return text, dropped
}

// Sync waits a moment for all to be written.
func (s *spool) Sync() error {
	s.mu.Lock()
	drained := s.drained
	s.mu.Unlock()
	if drained == nil {
		return nil
	}
	select {
	case <-drained:
		return nil
	case <-time.After(syncWait):
		return io.ErrShortWrite
	}
}

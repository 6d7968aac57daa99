package server

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"mc47/internal/save"
	"mc47/internal/world/anvil"
)

// lastSavePause spaces the attempts of a stopping server to save.
const lastSavePause = time.Second

// patience is whether a stopping server goes on trying to save.
type patience struct {
	waiting atomic.Bool // the host has been told that it does
	ending  sync.Once
	ended   chan struct{}
}

func (p *patience) end() { p.ending.Do(func() { close(p.ended) }) }

// Stop asks the server to save and stop. If it cannot save, it says so and keeps
// trying; a Stop after that makes it give up what is unsaved.
func (s *Server) Stop() {
	s.loop.Stop()
	if s.patience.waiting.Load() {
		s.patience.end()
	}
}

// Wait returns once the server has stopped and all its connections are closed.
func (s *Server) Wait() error { return s.running.Wait() }

// Close stops the server and waits for it. It tries to save, but does not wait for a disk to mend.
func (s *Server) Close() error {
	s.patience.end()
	s.Stop()
	return s.Wait()
}

// stopIfUnsavable stops the server once play could only add to a loss.
func (s *Server) stopIfUnsavable(ctx context.Context) error {
	select {
	case <-ctx.Done():
	case cause := <-s.loop.game.Save.Halts():
		s.loop.log.Error("stopping, since the world cannot be saved", zap.Error(cause))
		s.loop.Stop()
	}
	return nil
}

// shutDown sends the players away and saves. It runs after the last tick.
func (s *Server) shutDown() error {
	game := s.loop.game
	crash := s.contain(s.loop.closeGame)
	if crash != nil {
		close(s.loop.wrecked)
		crash = errors.Join(crash, s.contain(game.Commit))
	}
	s.pool.Close()
	closing := s.listener.Close()
	s.saveOrWait()
	err := errors.Join(game.Save.Close(), game.Lists().Close())
	if err != nil {
		err = fmt.Errorf("not everything is saved: %w", err)
	}
	return errors.Join(crash, err, closing)
}

func (s *Server) saveOrWait() {
	for {
		err := s.loop.game.Save.Flush()
		if errors.Is(err, save.ErrLocked) || errors.Is(err, anvil.ErrUnstorable) {
			err = nil // no wait mends these
		}
		err = errors.Join(err, s.loop.game.Lists().Flush())
		if err == nil {
			return
		}
		if !s.patience.waiting.Swap(true) {
			s.loop.log.Error("cannot save, so the server waits and keeps trying: make room or mend the cause; "+
				"stop it once more to give up what is unsaved", zap.Error(err))
		}
		select {
		case <-s.patience.ended:
			return
		case <-time.After(lastSavePause):
		}
	}
}

// spawn runs a part of the server. An error or a panic in it stops the others, and so saves.
func (s *Server) spawn(part func() error) {
	s.running.Go(func() (err error) {
		crash := s.contain(func() { err = part() })
		return errors.Join(crash, err)
	})
}

// contain turns a panic into an error, so that the world is saved then too.
func (s *Server) contain(work func()) (crash error) {
	defer func() {
		cause := recover()
		if cause != nil {
			s.loop.log.Error("the game crashed; saving and stopping", zap.Any("cause", cause), zap.Stack("stack"))
			crash = fmt.Errorf("the game crashed: %v", cause)
		}
	}()
	work()
	return nil
}

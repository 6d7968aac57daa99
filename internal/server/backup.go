package server

import (
	"context"

	"mc47/internal/config"
	"mc47/internal/save/backup"
)

// keepBackups follows the schedule, if there is one, and gives up a backup when the server stops.
func (s *Server) keepBackups(ctx context.Context, cfg config.Config) {
	l := s.loop
	s.spawn(func() error {
		<-ctx.Done()
		l.backups.Close()
		return nil
	})
	if cfg.BackupEvery == 0 {
		return
	}
	s.spawn(func() error {
		l.backups.Follow(backup.Schedule{Every: cfg.BackupEvery, Keep: cfg.BackupKeep}, func() { l.between(l.game.Commit) })
		return nil
	})
}

func (l *loop) BackUp() (path string, err error) { return l.backups.Make() }

func (l *loop) Between(work func()) { l.between(work) }

package save

import (
	"errors"
	"io/fs"

	"github.com/google/uuid"

	"mc47/internal/durable"
	"mc47/internal/world/anvil"
)

// StatisticsFile is the name of a player's statistics within a save.
func StatisticsFile(id uuid.UUID) string { return statisticsNamed(id.String()) }

func statisticsNamed(name string) string { return "stats/" + name + ".json" }

// readFile returns the bytes of a file with all that has been put, or nil if there is none.
func (s *Save) readFile(name string) ([]byte, error) {
	latest := s.unwrittenFile(name)
	if latest != nil {
		latest.pack()
		return latest.data, latest.err
	}
	s.files.RLock()
	defer s.files.RUnlock()
	data, err := durable.ReadFile(s.disk, s.path(name), anvil.MaxDatSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// findStatistics looks where FindPlayer does: under the UUID, the one that is being copied from, and the name.
func (s *Save) findStatistics(found *Found) (err error) {
	found.statistics, err = s.readFile(StatisticsFile(found.UUID))
	if found.statistics == nil && err == nil && found.copiedFrom != uuid.Nil {
		found.statistics, err = s.readFile(StatisticsFile(found.copiedFrom))
	}
	_, hasName := LegacyPlayerFile(found.Name)
	if found.statistics == nil && err == nil && hasName && uuid.Validate(found.Name) != nil {
		found.statistics, err = s.readFile(statisticsNamed(found.Name))
		found.statisticsByName = found.statistics != nil
	}
	return err
}

// AdmitStatistics returns the file that a player joins with, or nil. One under its name is renamed.
func (s *Save) AdmitStatistics(found *Found) []byte {
	if found.statisticsByName {
		s.PutFile(StatisticsFile(found.UUID), found.statistics)
		s.Remove(statisticsNamed(found.Name))
	}
	return found.statistics
}

// KeepStatistics has the next commit store a damaged file beside the player's, and returns that path.
func (s *Save) KeepStatistics(id uuid.UUID, damaged []byte) string {
	aside := s.freeName(StatisticsFile(id), "damaged")
	s.PutFile(aside, damaged)
	return s.path(aside)
}

// moveStatistics gives one player's to another, whose own are kept as NAME.replaced-N.
func (s *Save) moveStatistics(from, to uuid.UUID) error {
	moved, err := s.readFile(StatisticsFile(from))
	if moved == nil || err != nil {
		return err
	}
	own, err := s.readFile(StatisticsFile(to))
	if err != nil {
		return err
	}
	if own != nil {
		s.PutFile(s.freeName(StatisticsFile(to), "replaced"), own)
	}
	s.PutFile(StatisticsFile(to), moved)
	s.Remove(StatisticsFile(from))
	return nil
}

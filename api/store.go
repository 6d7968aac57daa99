package api

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"mc47/internal/config"
	"mc47/internal/play"
	"mc47/internal/plugin"
)

// Target is a pointer to decode into.
type Target any

// Folder is plugins/NAME in the server's folder, for the plugin's settings and maps. It need not exist.
func (s *Server) Folder() string { return filepath.Join(s.scope.Host.Config.Dir, "plugins", s.Name()) }

// Settings reads config.yaml in the plugin's folder over the defaults that into holds. A missing
// file changes nothing. An unknown key or a bad value is an error that names its line.
func (s *Server) Settings(into Target) error {
	return config.DecodeFile(filepath.Join(s.Folder(), "config.yaml"), into)
}

// Store keeps up to 32 MiB of a plugin's values across restarts. It is saved in one commit with the worlds
// and the players, so after a crash they are all from the same moment.
type Store struct{ values *plugin.Store }

// Store is the plugin's own.
func (s *Server) Store() *Store { return s.store }

// Save has all that is unsaved written in the background. Otherwise that happens every 45 seconds, and at a stop.
func (s *Server) Save() { s.game.Main().Later((*play.Game).Commit) }

// Get decodes a key's value, and reports whether it has one.
func (s *Store) Get(key string, into Target) (found bool, err error) {
	value := s.values.Get(key)
	if value == nil {
		return false, nil
	}
	err = json.Unmarshal(value, into)
	if err != nil {
		return true, fmt.Errorf("reading %q from the store: %w", key, err)
	}
	return true, nil
}

// Set stores a copy of any value that can be JSON.
func (s *Store) Set(key string, value any) error {
	encoded, err := json.Marshal(value)
	if err == nil {
		err = s.values.Set(key, encoded)
	}
	if err != nil {
		return fmt.Errorf("storing %.64q: %w", key, err)
	}
	return nil
}

// Delete removes a key.
func (s *Store) Delete(key string) { s.values.Delete(key) }

// Keys lists in order those that begin with a prefix.
func (s *Store) Keys(prefix string) []string { return s.values.Keys(prefix) }

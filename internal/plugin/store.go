package plugin

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"mc47/internal/config"
	"mc47/internal/play"
)

const (
	storeDir = "plugindata" // within the main save
	// In bytes. All of a store is in memory, and is written whole when it has changed.
	maxKey   = 256
	maxStore = 32 << 20
)

// Store is what one plugin keeps, as JSON by key. It outlasts a reload.
type Store struct {
	values  map[string]json.RawMessage // which nothing changes
	size    int
	changed bool
}

func storeFile(plugin string) string { return path.Join(storeDir, plugin+".json") }

// openStore refuses a file that makes no sense, since starting afresh would overwrite it.
func (h *Host) openStore(plugin string) error {
	if h.stores[plugin] != nil {
		return nil
	}
	data, err := h.Game.Save.ReadFile(storeFile(plugin))
	if err != nil {
		return fmt.Errorf("cannot read its store: %w", err)
	}
	var values map[string]json.RawMessage
	if data != nil {
		err = json.Unmarshal(config.ToUTF8(data), &values)
	}
	if err != nil {
		file := filepath.Join(h.Game.Save.Dir(), storeFile(plugin))
		return fmt.Errorf("its store %s is damaged; mend it, restore it, or move it away to start afresh: %w", file, err)
	}
	store := &Store{values: map[string]json.RawMessage{}}
	for key, value := range values {
		store.values[key] = value
		store.size += len(key) + len(value)
	}
	h.stores[plugin] = store
	return nil
}

// Store is that of the scope's plugin.
func (s *Scope) Store() *Store { return s.Host.stores[s.Name] }

func (h *Host) putStores(**play.Game) {
	for name, store := range h.stores {
		if !store.changed {
			continue
		}
		store.changed = false
		snapshot := maps.Clone(store.values)
		h.Game.Save.PutLazily(storeFile(name), func() ([]byte, error) { return encodeStore(snapshot) })
	}
}

// encodeStore gives each key a line, for people who read or mend the file.
func encodeStore(values map[string]json.RawMessage) ([]byte, error) {
	data := []byte("{")
	for i, key := range slices.Sorted(maps.Keys(values)) {
		quoted, err := json.Marshal(key)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			data = append(data, ',')
		}
		data = fmt.Appendf(data, "\n%s: %s", quoted, values[key])
	}
	return append(data, "\n}\n"...), nil
}

// Get is nil for a key without a value.
func (s *Store) Get(key string) json.RawMessage { return s.values[key] }

// Set takes sound JSON, which nothing may change afterwards.
func (s *Store) Set(key string, value json.RawMessage) error {
	if len(key) > maxKey || !utf8.ValidString(key) {
		return fmt.Errorf("a key is text of up to %d bytes", maxKey)
	}
	if !utf8.Valid(value) {
		return errors.New("a value's text must be UTF-8")
	}
	size := s.size - s.sizeOf(key) + len(key) + len(value)
	if size > max(maxStore, s.size) {
		return fmt.Errorf("the store is full: it holds up to %d MiB", maxStore>>20)
	}
	s.values[key], s.size, s.changed = value, size, true
	return nil
}

func (s *Store) sizeOf(key string) int {
	value, stored := s.values[key]
	if !stored {
		return 0
	}
	return len(key) + len(value)
}

// Delete removes a key, if it is there.
func (s *Store) Delete(key string) {
	s.size -= s.sizeOf(key)
	s.changed = true
	delete(s.values, key)
}

// Keys lists in order those that begin with a prefix.
func (s *Store) Keys(prefix string) (keys []string) {
	for key := range s.values {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

package stat

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"mc47/internal/prefetch"
)

// Sheet is one player's counts. The zero value has none.
type Sheet struct {
	counters []counter // by ID, as far as any is in use
	biomes   []string  // that the player has been in
	unknown  map[string]json.RawMessage
}

type counter struct {
	value  int32
	saved  bool // it is in the file, even as 0
	unsent bool
}

// Entry is one count.
type Entry struct {
	ID    ID
	Value int32
}

// Clone returns a copy that another goroutine may save.
func (s *Sheet) Clone() *Sheet {
	return &Sheet{counters: slices.Clone(s.counters), biomes: slices.Clone(s.biomes), unknown: s.unknown} // only Load changes unknown
}

// Get returns a count.
func (s *Sheet) Get(id ID) int32 {
	if int(id) >= len(s.counters) {
		return 0
	}
	return s.counters[id].value
}

// Set changes a count. An achievement stays as it is until its parent is earned, unless it is taken away.
func (s *Sheet) Set(id ID, value int32) {
	parent := id.Parent()
	if parent == None || value == 0 || s.Get(parent) > 0 {
		s.put(id, value)
	}
}

func (s *Sheet) put(id ID, value int32) {
	for len(s.counters) <= int(id) {
		s.counters = append(s.counters, counter{})
	}
	s.counters[id] = counter{value: value, saved: true, unsent: true}
}

// TakeUnsent lists the counts that were set since they were last taken. All that were loaded are among them.
func (s *Sheet) TakeUnsent(wanted func(Entry) bool) (entries []Entry) {
	for id := range s.counters {
		c := &s.counters[id]
		entry := Entry{ID: ID(id), Value: c.value}
		if c.unsent && wanted(entry) {
			c.unsent = false
			entries = append(entries, entry)
		}
	}
	return entries
}

// Explore notes a biome that the player is in, and reports whether ExploreAllBiomes is due.
func (s *Sheet) Explore(biome string) bool {
	if s.Get(ExploreAllBiomes) > 0 {
		return false
	}
	if !slices.Contains(s.biomes, biome) {
		s.biomes = append(s.biomes, biome)
	}
	unseen := func(needed string) bool { return !slices.Contains(s.biomes, needed) }
	return s.Get(ExploreAllBiomes.Parent()) > 0 && !slices.ContainsFunc(all.biomes, unseen)
}

// explored is how a file has ExploreAllBiomes.
type explored struct {
	Value    int32    `json:"value"`
	Progress []string `json:"progress"`
}

// Load reads vanilla's file. Entries that mean nothing here are kept for Save.
func Load(file []byte) (*Sheet, error) {
	s := &Sheet{}
	err := json.Unmarshal(bytes.TrimPrefix(file, []byte("\uFEFF")), &s.unknown)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(s.unknown, s.load)
	return s, nil
}

func (s *Sheet) load(name string, value json.RawMessage) (understood bool) {
	id := Named(name)
	var entry explored
	var err error
	if id == ExploreAllBiomes && bytes.HasPrefix(value, []byte("{")) {
		err = json.Unmarshal(value, &entry)
		s.biomes = entry.Progress
	} else {
		err = json.Unmarshal(value, &entry.Value)
	}
	if id == None || err != nil {
		return false
	}
	s.put(id, entry.Value)
	return true
}

// Save returns vanilla's file.
func (s *Sheet) Save() []byte {
	entries := map[string]json.RawMessage{}
	maps.Copy(entries, s.unknown)
	for id, c := range s.counters {
		if c.saved {
			entries[ID(id).String()] = strconv.AppendInt(nil, int64(c.value), 10)
		}
	}
	// Numbers, strings and what was parsed before cannot fail to be written.
	if len(s.biomes) > 0 {
		entries[ExploreAllBiomes.String()], _ = json.Marshal(explored{Value: s.Get(ExploreAllBiomes), Progress: s.biomes})
	}
	file, _ := json.Marshal(entries)
	return file
}

// AddStepMemory lists the counts that each step of a walking player raises.
func (s *Sheet) AddStepMemory(list *prefetch.List) {
	list.Add(prefetch.Of(s))
	for _, id := range [...]ID{PlayOneMinute, TimeSinceDeath, Walk} {
		if int(id) < len(s.counters) {
			list.Add(prefetch.Of(&s.counters[id]))
		}
	}
}

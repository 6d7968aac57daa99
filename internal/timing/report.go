package timing

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Report is the costliest things of a sample. Its times are in milliseconds a tick.
type Report struct {
	Ticks  int     `json:"ticks"`  // so far
	Wanted int     `json:"wanted"` // 0 if no sample has been started
	Tick   float64 `json:"tick"`
	Lists  []List  `json:"lists"`
}

// List is one way to divide the time. The lists overlap, and so do not add up.
type List struct {
	Title string `json:"title"`
	Rows  []Row  `json:"rows"` // the costliest first
}

// Row is a realm, a chunk, a kind or a plugin.
type Row struct {
	Name string  `json:"name"`
	Took float64 `json:"took"`
}

// Report has up to some rows in each list. No realm may be ticking.
func (s *Sample) Report(rows int) Report {
	if s == nil {
		return Report{}
	}
	type times = map[string]time.Duration
	realms, chunks, entities, blocks := times{}, times{}, times{}, times{}
	for _, sheet := range s.sheets {
		realms[sheet.realm] += sheet.took
		for _, at := range costliest(sheet.chunks, rows) {
			chunks[at.describe(sheet.realm)] = sheet.chunks[at]
		}
		addAll(entities, sheet.entities)
		addAll(blocks, sheet.blocks)
	}
	list := func(title string, all times) List {
		l := List{Title: title, Rows: []Row{}}
		for _, name := range costliest(all, rows) {
			l.Rows = append(l.Rows, Row{Name: name, Took: s.perTick(all[name])})
		}
		return l
	}
	return Report{Ticks: s.ticks, Wanted: s.wanted, Tick: s.perTick(s.took), Lists: []List{
		list("Realms", realms), list("Chunks", chunks), list("Entities", entities), list("Blocks", blocks), list("Plugins", s.plugins),
	}}
}

func (s *Sample) perTick(took time.Duration) float64 {
	return took.Seconds() * 1000 / float64(max(s.ticks, 1))
}

// describe gives the middle of the chunk in blocks, which is what tp takes.
func (p place) describe(realm string) string {
	middle := p.chunk.Block(8, 0, 8)
	return fmt.Sprintf("x %d, z %d in %s, %s", middle.X, middle.Z, realm, p.dimension)
}

func addAll(sums, more map[string]time.Duration) {
	for name, took := range more {
		sums[name] += took
	}
}

func costliest[K comparable](times map[K]time.Duration, most int) []K {
	type entry struct {
		key  K
		took time.Duration
	}
	entries := make([]entry, 0, len(times))
	for key, took := range times {
		entries = append(entries, entry{key, took})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(b.took, a.took) })
	keys := make([]K, min(most, len(entries)))
	for i := range keys {
		keys[i] = entries[i].key
	}
	return keys
}

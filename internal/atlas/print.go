package atlas

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"mc47/internal/save"
)

// Print writes the report for a person.
func (r *Report) Print(out io.Writer) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(name, format string, args ...any) { fmt.Fprintf(table, name+"\t"+format+"\n", args...) }
	l := &r.Level
	if r.Backup != nil {
		row("Backup", "%d files, made at %s", len(r.Backup.Files), r.Backup.Made.Format(time.RFC3339))
	}
	row("Name", "%q", l.Name)
	row("Terrain", "%q, seed %d", l.Generator, l.Seed)
	if l.GeneratorOptions != "" {
		row("Preset", "%.200q", l.GeneratorOptions)
	}
	row("Spawn", "%d, %d, %d", l.Spawn.X, l.Spawn.Y, l.Spawn.Z)
	row("Age", "%d ticks", l.Time)
	r.print(row)
	row("Players", "%d", r.Players)
	if l.Player != nil {
		row("Owner", "in level.dat; `mc47 world claim NAME` says which player that is")
	}
	for _, other := range r.Others {
		row("Dimension", "%s, in %q", other.Dimension.Name, other.Folder)
		other.print(func(name, format string, args ...any) { row("  "+name, format, args...) })
	}
	for _, name := range r.Unread {
		row("Not read", "%q, another dimension", name)
	}
	for _, name := range r.SetAside {
		row("Set aside", "%q", name)
	}
	if r.Unfinished {
		row("Unfinished", "a save is under way or was cut short; the next start completes it from %s", save.JournalFile)
	}
	if r.flat() && r.Backup == nil {
		row("Not checked", "whether regions are missing, which flat terrain seldom shows; a backup lists them")
	}
	for _, err := range r.Damage {
		row("Damage", "%v", err)
	}
	if len(r.Damage) == 0 {
		row("Damage", "none")
	}
	table.Flush()
}

func (t *Terrain) print(row func(name, format string, args ...any)) {
	row("Chunks", "%d (%d not lit, %d not populated)", t.Chunks, t.Unlit, t.Unpopulated)
	if t.Chunks > 0 {
		row("Extent", "%v", t.Extent)
	}
	row("Entities", "%s", tally(t.Entities))
	row("Block entities", "%s", tally(t.BlockEntities))
	row("Pending ticks", "%d", t.Ticks)
}

// tally spells a total and its parts, the commonest first.
func tally(counts map[string]int) string {
	total, parts := 0, []string{}
	commonest := func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) }
	for _, id := range slices.SortedFunc(maps.Keys(counts), commonest) {
		total += counts[id]
		parts = append(parts, fmt.Sprint(counts[id], " ", id))
	}
	if total == 0 {
		return "0"
	}
	return fmt.Sprintf("%d (%s)", total, strings.Join(parts, ", "))
}

// Package atlas works on a world's folder with no game running: it checks it,
// draws it, and hands its owner to a player.
package atlas

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/save/backup"
	"mc47/internal/world/anvil"
)

// Progress is told how many of some chunks have been dealt with.
type Progress func(done, total int)

// Report is what a save holds.
type Report struct {
	Level                      anvil.Level
	Chunks, Unlit, Unpopulated int // those that can be read
	Extent                     Extent
	Entities, BlockEntities    map[string]int // by saved id
	Ticks, Players             int
	Dimensions                 []string // the folders of those that are not read
	SetAside                   []string // files that were kept under another name
	Damage                     []error
	Unfinished                 bool             // a commit waits in the journal
	Backup                     *backup.Manifest // nil for a folder
}

// Check reads all of a save that the server would, and changes nothing. Its
// error means that the world does not open at all.
func Check(ctx context.Context, dir string, progress Progress) (*Report, error) {
	folder, err := save.OpenReadOnly(dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	r := &Report{Entities: map[string]int{}, BlockEntities: map[string]int{}}
	r.Level, _ = folder.Level()
	r.note(folder.Fallback())
	r.Unfinished = folder.Unfinished()
	r.Damage = append(r.Damage, backup.CheckUnpacked(dir)...)
	seen := newSurvey()
	r.checkPlayers(folder, dir, seen)
	r.Dimensions = find(dir, "DIM*")
	r.SetAside = find(dir, "*.dat.*-*", "playerdata/*.dat.*-*", "region/*.mca.damaged-*")

	regions := folder.Regions(save.Overworld)
	chunks, err := regions.Chunks()
	r.Damage = append(r.Damage, faults(err)...)
	for i, pos := range chunks {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c, err := regions.ReadChunk(pos)
		if r.note(err) {
			r.count(c)
		}
		seen.addChunk(pos, err == nil && c.Lit)
		progress(i+1, len(chunks))
	}
	if !r.Unfinished { // or the journal may hold them
		r.noteLostRegions(dir, seen)
	}
	return r, nil
}

// note records a fault, and reports whether there was none.
func (r *Report) note(err error) (ok bool) {
	if err != nil {
		r.Damage = append(r.Damage, err)
	}
	return err == nil
}

// faults takes apart the error of Regions.Chunks, which joins one for each region.
func faults(err error) (all []error) {
	if err == nil {
		return nil
	}
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return []error{err}
	}
	for _, part := range joined.Unwrap() {
		all = append(all, faults(part)...)
	}
	return all
}

func (r *Report) checkPlayers(folder *save.Folder, dir string, seen *survey) {
	count := func(player nbt.Compound, err error) {
		if r.note(err) {
			r.Players++
			seen.addPlayer(player)
		}
	}
	ids, err := folder.Players()
	r.note(err)
	for _, id := range ids {
		count(folder.ReadDat(save.PlayerFile(id)))
	}
	for _, path := range find(dir, "players/*.dat") {
		count(folder.ReadDat(path))
	}
}

func find(dir string, patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(os.DirFS(dir), pattern) // it fails only for a bad pattern
		paths = append(paths, found...)
	}
	return paths
}

func (r *Report) count(c *anvil.Chunk) {
	r.Chunks++
	if r.Chunks == 1 {
		r.Extent = Extent{c.Pos, c.Pos}
	}
	r.Extent.include(c.Pos)
	if !c.Lit {
		r.Unlit++
	}
	if !c.Populated {
		r.Unpopulated++
	}
	r.Ticks += len(c.Ticks)
	for _, entity := range c.Entities {
		for ; entity != nil; entity, _ = nbt.Get[nbt.Compound](entity, "Riding") {
			r.Entities[savedID(entity)]++
		}
	}
	for _, be := range c.BlockEntities {
		r.BlockEntities[savedID(be)]++
	}
}

// savedID quotes an id that could garble a terminal.
func savedID(tags nbt.Compound) string {
	id, _ := nbt.Get[nbt.String](tags, "id")
	if quoted := fmt.Sprintf("%.60q", id); id == "" || quoted != `"`+string(id)+`"` {
		return quoted
	}
	return string(id)
}

// Extent is a rectangle of chunks, with both corners.
type Extent struct{ Lo, Hi geom.ChunkPos }

func (e *Extent) include(pos geom.ChunkPos) {
	e.Lo = geom.ChunkPos{X: min(e.Lo.X, pos.X), Z: min(e.Lo.Z, pos.Z)}
	e.Hi = geom.ChunkPos{X: max(e.Hi.X, pos.X), Z: max(e.Hi.Z, pos.Z)}
}

// String is in blocks.
func (e Extent) String() string {
	lo, hi := e.Lo.Block(0, 0, 0), e.Hi.Block(15, 0, 15)
	return fmt.Sprintf("x %d to %d, z %d to %d", lo.X, hi.X, lo.Z, hi.Z)
}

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
	row("Chunks", "%d (%d not lit, %d not populated)", r.Chunks, r.Unlit, r.Unpopulated)
	if r.Chunks > 0 {
		row("Extent", "%v", r.Extent)
	}
	row("Entities", "%s", tally(r.Entities))
	row("Block entities", "%s", tally(r.BlockEntities))
	row("Pending ticks", "%d", r.Ticks)
	row("Players", "%d", r.Players)
	if l.Player != nil {
		row("Owner", "in level.dat; `mc47 world claim NAME` says which player that is")
	}
	for _, name := range r.Dimensions {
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

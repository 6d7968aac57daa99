// Package atlas works on a world's folder with no game running: it checks it,
// draws it, and hands its owner to a player.
package atlas

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/save/backup"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
)

// Progress is told how many of some chunks have been dealt with.
type Progress func(done, total int)

// Report is what a save holds.
type Report struct {
	Level      anvil.Level
	Terrain              // of the overworld
	Others     []Terrain // the Nether and the End, if they have chunks
	Players    int
	Unread     []string // folders of dimensions that the server does not use
	SetAside   []string // files that were kept under another name
	Damage     []error
	Unfinished bool             // a commit waits in the journal
	Backup     *backup.Manifest // nil for a folder
}

// Terrain is what one dimension holds.
type Terrain struct {
	Dimension                  world.Dimension
	Folder                     string
	Chunks, Unlit, Unpopulated int // those that can be read
	Extent                     Extent
	Entities, BlockEntities    map[string]int // by saved id
	Ticks                      int
}

// Check reads all of a save that the server would, and changes nothing. Its
// error means that the world does not open at all.
func Check(ctx context.Context, dir string, progress Progress) (*Report, error) {
	folder, err := save.OpenReadOnly(dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	r := &Report{}
	r.Level, _ = folder.Level()
	r.note(folder.Fallback())
	r.Unfinished = folder.Unfinished()
	r.Damage = append(r.Damage, backup.CheckUnpacked(dir)...)
	players := r.checkPlayers(folder, dir)
	isRead := func(name string) bool { return name == save.Nether || name == save.End }
	r.Unread = append(slices.DeleteFunc(find(dir, "DIM*"), isRead), folder.Layout().Unused...)
	r.SetAside = find(dir, "*.dat.*-*", "playerdata/*.dat.*-*")
	for _, dimension := range world.Dimensions {
		terrain, err := r.checkTerrain(ctx, folder, dimension, players, progress)
		switch {
		case err != nil:
			return nil, err
		case dimension == world.Overworld:
			r.Terrain = terrain
		case terrain.Chunks > 0:
			r.Others = append(r.Others, terrain)
		}
	}
	return r, nil
}

func (r *Report) checkTerrain(
	ctx context.Context, folder *save.Folder, dimension world.Dimension, players []nbt.Compound, progress Progress,
) (Terrain, error) {
	t := Terrain{Dimension: dimension, Folder: folder.Layout().Path(dimension.Folder), Entities: map[string]int{}, BlockEntities: map[string]int{}}
	for _, name := range find(t.Folder, "region/*.mca.damaged-*") {
		r.SetAside = append(r.SetAside, path.Join(dimension.Folder, name))
	}
	seen := newSurvey(dimension, players)
	regions := folder.Regions(dimension.Folder)
	chunks, err := regions.Chunks()
	r.Damage = append(r.Damage, faults(err)...)
	for i, pos := range chunks {
		if ctx.Err() != nil {
			return t, ctx.Err()
		}
		c, err := regions.ReadChunk(pos)
		if r.note(err) {
			t.count(c)
		}
		seen.addChunk(pos, err == nil && c.Lit)
		progress(i+1, len(chunks))
	}
	if !r.Unfinished { // or the journal may hold them
		r.noteLostRegions(t.Folder, seen)
	}
	return t, nil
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

func (r *Report) checkPlayers(folder *save.Folder, dir string) (players []nbt.Compound) {
	count := func(player nbt.Compound, err error) {
		if r.note(err) {
			r.Players++
			players = append(players, player)
		}
	}
	ids, err := folder.Players()
	r.note(err)
	for _, id := range ids {
		count(folder.ReadDat(save.PlayerFile(id)))
	}
	for _, name := range find(dir, "players/*.dat") {
		count(folder.ReadDat(name))
	}
	return players
}

func find(dir string, patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(os.DirFS(dir), pattern) // it fails only for a bad pattern
		paths = append(paths, found...)
	}
	return paths
}

func (t *Terrain) count(c *anvil.Chunk) {
	t.Chunks++
	if t.Chunks == 1 {
		t.Extent = Extent{c.Pos, c.Pos}
	}
	t.Extent.include(c.Pos)
	if !c.Lit {
		t.Unlit++
	}
	if !c.Populated {
		t.Unpopulated++
	}
	t.Ticks += len(c.Ticks)
	for _, entity := range c.Entities {
		for ; entity != nil; entity, _ = nbt.Get[nbt.Compound](entity, "Riding") {
			t.Entities[savedID(entity)]++
		}
	}
	for _, be := range c.BlockEntities {
		t.BlockEntities[savedID(be)]++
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

package world_test

import (
	"strings"
	"testing"

	"go.uber.org/goleak"
	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var onTheGround = geom.Vec{X: 0.5, Y: 4, Z: 0.5}

func checkMentions(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q does not mention %q", got, part)
		}
	}
}

func in(dir string) servertest.Tweak { return func(c *config.Config) { c.World = dir } }

func seeing(chunks int) servertest.Tweak { return func(c *config.Config) { c.ViewDistance = chunks } }

func terrain(generator string, seed int64) servertest.Tweak {
	return func(c *config.Config) { c.Generator, c.Seed = generator, seed }
}

// bare is a world with no game on it.
type bare struct {
	*world.World
	folder *save.Save
}

func open(t testing.TB, dir, generator string) bare {
	t.Helper()
	folder := savetest.OpenSave(t, dir)
	w, err := world.Open(folder, world.Options{Generator: generator, Seed: 3}, savetest.Queue(t), zap.NewNop())
	expect.NoError(t, err)
	return bare{w, folder}
}

func (w bare) Tick() {
	w.Advance()
	w.World.Tick()
}

func (w bare) commit() error {
	w.folder.Commit()
	return w.folder.Flush()
}

func finish(w bare) {
	for w.Jobs.Finish() {
	}
}

// prepared writes a flat world with some chunks, as another program might have.
func prepared(t *testing.T, change func(*anvil.Level), chunks ...*anvil.Chunk) (dir string) {
	t.Helper()
	dir = t.TempDir()
	savetest.Edit(t, dir, change, chunks...)
	return dir
}

// onDisk reads a cell with the independent reader. A missing section is air.
func onDisk(t *testing.T, dir string, pos geom.BlockPos) block.State {
	t.Helper()
	return savetest.Block(t, savetest.Chunks(t, dir)[pos.Chunk()], pos)
}

// screen is a player and all that it has been sent.
type screen struct {
	*servertest.Player
	packets []packet.Packet
	columns map[geom.ChunkPos]*chunk.Column // as they were when they were sent

	t   *testing.T
	env *servertest.Env
}

// watch joins a player where the world puts it, and waits for its chunks.
func watch(t *testing.T, env *servertest.Env, name string) *screen {
	t.Helper()
	s := &screen{Player: env.Connect(name), columns: map[geom.ChunkPos]*chunk.Column{}, t: t, env: env}
	s.take()
	s.settle()
	return s
}

func (s *screen) teleport(to geom.Vec) {
	s.env.Command("tp %s %.2f %.2f %.2f", s.Name, to.X, to.Y, to.Z)
	s.env.Tick()
	s.take()
	s.settle()
}

func (s *screen) settle() {
	s.Confirm()
	side := 2*s.env.Config.ViewDistance + 1
	for range side*side/10 + 3 {
		s.env.Tick()
		s.take()
	}
	if len(s.Chunks) != side*side {
		s.t.Fatalf("%s has %d chunks, want %d", s.Name, len(s.Chunks), side*side)
	}
}

func (s *screen) take() {
	load := func(pos geom.ChunkPos, sections uint16, data []byte) []byte {
		s.columns[pos] = new(chunk.Column)
		rest, err := s.columns[pos].Decode(data, chunk.Layout{Sections: sections, SkyLight: true, Biomes: true})
		expect.NoError(s.t, err)
		return rest
	}
	for _, p := range s.Got {
		switch p := p.(type) {
		case *packet.Chunks:
			data := p.Data
			for _, column := range p.Columns {
				data = load(column.ChunkPos, column.Sections, data)
			}
		case *packet.Chunk:
			if p.Full && p.Sections != 0 {
				load(p.ChunkPos, p.Sections, p.Data)
			}
		default:
			s.packets = append(s.packets, p)
		}
	}
}

func (s *screen) block(pos geom.BlockPos) block.State {
	return s.columns[pos.Chunk()].Block(pos.X, pos.Y, pos.Z)
}

func first[P packet.Packet](s *screen) P {
	s.t.Helper()
	all := servertest.Pick[P](s.packets)
	if len(all) == 0 {
		s.t.Fatalf("%s got no %T", s.Name, *new(P))
	}
	return all[0]
}

func tagsAt(t *testing.T, pos geom.BlockPos, text string) nbt.Compound {
	t.Helper()
	tags, err := nbt.Parse(text)
	expect.NoError(t, err)
	tags.Set("x", nbt.Int(pos.X))
	tags.Set("y", nbt.Int(pos.Y))
	tags.Set("z", nbt.Int(pos.Z))
	return tags
}

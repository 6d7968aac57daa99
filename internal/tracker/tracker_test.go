package tracker_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/tracker"
)

const threshold = 256

// fast fits the real tracker to a scene.
type fast struct {
	*tracker.Tracker
	viewers map[entity.ID]*tracker.Viewer
	outs    map[entity.ID]*conn.Batch
}

func newFast(viewDistance int) *fast {
	return &fast{tracker.New(viewDistance, threshold), map[entity.ID]*tracker.Viewer{}, map[entity.ID]*conn.Batch{}}
}

func (f *fast) connect(p *entity.Player) {
	out := conn.NewBatch(threshold)
	f.viewers[p.ID], f.outs[p.ID] = f.AddViewer(p, &out), &out
}

func (f *fast) disconnect(id entity.ID)                       { f.RemoveViewer(f.viewers[id]); delete(f.outs, id) }
func (f *fast) reborn(p *entity.Player)                       { f.viewers[p.ID].Player = p }
func (f *fast) add(e *entity.Entity)                          { f.Add(e) }
func (f *fast) remove(e *entity.Entity)                       { f.Remove(e) }
func (f *fast) changedChunk(e *entity.Entity)                 { f.ChangedChunk(e) }
func (f *fast) chunksSent(id entity.ID, c []geom.ChunkPos)    { f.ChunksSent(f.viewers[id], c) }
func (f *fast) chunksDropped(id entity.ID, c []geom.ChunkPos) { f.ChunksDropped(f.viewers[id], c) }
func (f *fast) hideAll(id entity.ID)                          { f.viewers[id].HideAll() }
func (f *fast) rescan(id entity.ID)                           { f.Rescan(f.viewers[id]) }
func (f *fast) sendRemovals(id entity.ID)                     { f.viewers[id].SendRemovals() }
func (f *fast) tick()                                         { f.Tick() }

func (f *fast) announce(e *entity.Entity, p packet.Packet, andSelf bool) {
	if andSelf {
		f.ToViewersAndSelf(e, p)
	} else {
		f.ToViewers(e, p)
	}
}

// reader decodes and empties outboxes.
type reader struct {
	input   bufio.Reader
	decoder packet.Decoder
}

func (r *reader) take(t *testing.T, out *conn.Batch) (got []packet.Packet) {
	defer out.Reset()
	r.input.Reset(bytes.NewReader(out.Frames()))
	frames := wire.NewFrameReader(&r.input)
	frames.Threshold = threshold
	for {
		data, err := frames.Next()
		if errors.Is(err, io.EOF) {
			return got
		}
		p, decodeErr := r.decoder.Decode(packet.ServerPlay, data)
		if err := errors.Join(err, decodeErr); err != nil {
			t.Fatal(err)
		}
		got = append(got, p)
	}
}

// byEntity files packets under the entities that they name. An S13 is filed under
// each of its ids, which are sorted as they may come in any order.
func byEntity(packets []packet.Packet) map[packet.EntityID][]packet.Packet {
	filed := map[packet.EntityID][]packet.Packet{}
	for _, p := range packets {
		var ids []packet.EntityID
		if destroy, ok := p.(*packet.Destroy); ok {
			ids = destroy.Entities
			slices.Sort(ids)
		} else {
			ids = append(ids, reflect.ValueOf(p).Elem().FieldByName("Entity").Interface().(packet.EntityID))
		}
		for _, id := range ids {
			filed[id] = append(filed[id], p)
		}
	}
	return filed
}

func TestEveryViewerGetsWhatThePlainTrackerSends(t *testing.T) {
	const seeds, ticks = 8, 900 // an idle player's forced S18 comes after 802
	for seed := range uint64(seeds) {
		viewDistance := []int{3, 4, 10, 12}[seed%4] // each range is capped by some of these, and not by others
		t.Run(fmt.Sprintf("seed %d", seed), func(t *testing.T) {
			t.Parallel()
			slow, quick := newPlain(viewDistance), newFast(viewDistance)
			scenes := []*scene{newScene(seed, viewDistance, slow), newScene(seed, viewDistance, quick)}
			var r reader
			kinds, forced := map[int32]bool{}, false
			for tick := range ticks {
				for _, s := range scenes {
					s.tick()
				}
				for _, id := range slices.Sorted(maps.Keys(slow.clients)) {
					packets := r.take(t, quick.outs[id])
					want, got := byEntity(slow.clients[id].got), byEntity(packets)
					slow.clients[id].got = nil
					if !reflect.DeepEqual(want, got) {
						t.Fatalf("tick %d, viewer %d (-plain +real):\n%s", tick, id, cmp.Diff(want, got))
					}
					for _, p := range packets {
						teleport, ok := p.(*packet.EntityTeleport)
						kinds[p.ID()], forced = true, forced || ok && teleport.Entity == 1 // a calm player
					}
				}
			}
			all := []int32{0x0B, 0x0C, 0x0E, 0x12, 0x13, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1C, 0x20}
			if got := slices.Sorted(maps.Keys(kinds)); !slices.Equal(got, all) || !forced {
				t.Errorf("the scene is too dull: packets %X, forced teleport %v", got, forced)
			}
		})
	}
}

func TestRemovalsDoNotPileUpForAPlayerWithoutUpdates(t *testing.T) {
	const snowballs = 100_000
	f, dead := newFast(3), newPlayer(0, geom.Vec{})
	f.connect(dead)
	f.chunksSent(dead.ID, []geom.ChunkPos{{}})
	for id := range entity.ID(snowballs) {
		e := entity.New(1+id, entity.SnowballKind, geom.Vec{})
		f.add(e)
		f.outs[dead.ID].Reset()
		f.remove(e)
	}
	f.sendRemovals(dead.ID)
	if waited := len(new(reader).take(t, f.outs[dead.ID])[0].(*packet.Destroy).Entities); waited > 1<<16 {
		t.Errorf("%d removals waited", waited)
	}
}

// BenchmarkCrowdTick is a tick of 400 players who all walk, turn and see each other.
func BenchmarkCrowdTick(b *testing.B) {
	const crowd, viewDistance, walk = 400, 4, 0.2
	f := newFast(viewDistance)
	var players []*entity.Player
	for id := range entity.ID(crowd) {
		p := newPlayer(id, geom.Vec{X: float64(id%20) - 10, Y: 4, Z: float64(id/20) - 10})
		p.Yaw = float32(id * 7)
		players = append(players, p)
		f.connect(p)
		f.add(&p.Entity)
		f.chunksSent(id, slices.Collect(geom.ChunkPos{}.Around(viewDistance)))
	}
	b.ReportAllocs()
	sent := 0
	for b.Loop() {
		for _, p := range players {
			f.outs[p.ID].Reset()
			p.Yaw = geom.Mod360(p.Yaw + 3)
			sin, cos := math.Sincos(float64(p.Yaw) * math.Pi / 180)
			p.Place(p.Pos.Add(geom.Vec{X: -sin * walk, Z: cos * walk}))
			p.HeadYaw = p.Yaw
			if p.Chunk != p.Pos.Chunk() {
				p.Chunk = p.Pos.Chunk()
				f.ChangedChunk(&p.Entity)
			}
		}
		f.Tick()
		sent += len(f.outs[0].Frames())
	}
	b.ReportMetric(float64(sent)/float64(b.N), "B/viewer")
}

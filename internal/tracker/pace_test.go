package tracker_test

import (
	"strings"
	"testing"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/tracker"
)

const (
	heavyItems = 400
	heavyBytes = 20_000
)

// onlooker is a client beside a heap of heavy items.
type onlooker struct {
	t       *testing.T
	tracker *tracker.Tracker
	viewer  *tracker.Viewer
	out     conn.Batch
	items   []*entity.Entity
	has     map[packet.EntityID]int8 // the count that it shows for each item
}

func newOnlooker(t *testing.T) *onlooker {
	o := &onlooker{t: t, tracker: tracker.New(10, threshold), out: conn.NewBatch(threshold), has: map[packet.EntityID]int8{}}
	p := &entity.Player{Living: entity.Living{Entity: *entity.New(1, entity.PlayerKind, geom.Vec{})}}
	o.viewer = o.tracker.AddViewer(p, &o.out)
	for i := range entity.ID(heavyItems) {
		e := entity.New(2+i, entity.KindNamed("Item"), geom.Vec{})
		e.Metadata.Define(metadata.Entry{Index: metadata.DroppedStack, Type: metadata.Item})
		o.items = append(o.items, e)
		o.tracker.Add(e)
	}
	return o
}

func (o *onlooker) setCounts(count int8) {
	var tree nbt.Compound
	tree.Set("junk", nbt.String(strings.Repeat("x", heavyBytes)))
	stack := item.Stack{ID: item.Coal, Count: count, Tag: item.NewTag(tree)}
	for _, e := range o.items {
		e.Metadata.SetItem(metadata.DroppedStack, stack)
	}
}

// expect runs ticks, none of which may bring much more than a load, and checks what the client shows then.
func (o *onlooker) expect(count int8, maxLoad int) {
	o.t.Helper()
	var r reader
	for range 2 * heavyItems * heavyBytes / conn.SceneryLoad {
		o.viewer.CatchUp()
		o.tracker.Tick()
		if o.out.Load() > maxLoad+2*heavyBytes {
			o.t.Fatalf("a tick brought %d bytes", o.out.Load())
		}
		for _, p := range r.take(o.t, &o.out) {
			o.receive(p)
		}
	}
	for _, e := range o.items {
		shown := o.has[packet.EntityID(e.ID)]
		if shown != count {
			o.t.Fatalf("item %d shows a count of %d, want %d", e.ID, shown, count)
		}
	}
}

func (o *onlooker) receive(p packet.Packet) {
	switch p := p.(type) {
	case *packet.SpawnObject:
		_, twice := o.has[p.Entity]
		if twice {
			o.t.Fatalf("item %d was spawned twice", p.Entity)
		}
		o.has[p.Entity] = 0
	case *packet.Destroy:
		for _, id := range p.Entities {
			delete(o.has, id)
		}
	case *packet.Metadata:
		o.has[p.Entity] = p.Metadata[len(p.Metadata)-1].Item.Count
	}
}

func TestHeavyEntitiesComeInTurn(t *testing.T) {
	o := newOnlooker(t)
	o.setCounts(1)
	o.tracker.Tick()
	o.tracker.ChunksSent(o.viewer, []geom.ChunkPos{{}})
	o.expect(1, conn.SceneryLoad)

	o.setCounts(2) // more news than a client takes at once
	o.expect(2, conn.Overload)
}

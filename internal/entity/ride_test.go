package entity_test

import (
	"strings"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/physics"

	"mc47/internal/entity"
)

func TestVehicleCarriesAndUpdatesItsRiders(t *testing.T) {
	l := pigLevel(t)
	top := summon(t, l, "ArmorStand", sty, "{Riding:{id:Pig,Riding:{id:Pig}}}")
	middle, bottom := top.Vehicle, top.Vehicle.Vehicle
	bottom.Actor.(*pig).drive = physics.Drive{Forward: 0.25, GroundSpeed: 0.25}
	tick(l, 80)
	seat := float64(pigKind.Height) * 0.75
	if bottom.Chunk == sty.Chunk() || middle.Pos != bottom.Pos.Up(seat) || top.Pos != middle.Pos.Up(seat) || top.Age != 80 || middle.Age != 80 {
		t.Errorf("at %v, %v and %v, aged %d and %d", bottom.Pos, middle.Pos, top.Pos, middle.Age, top.Age)
	}
	if bottom.Mount(top) || summon(t, l, "Pig", sty, "{}").Mount(bottom) {
		t.Error("a loop or a second rider is accepted")
	}

	bottom.Removed = true
	tick(l, 20)
	if middle.Vehicle != nil || middle.Pos.Y != 4 || top.Vehicle != middle {
		t.Errorf("without its vehicle it is at %v", middle.Pos)
	}
}

func TestStackIsSavedAndEvictedAsOne(t *testing.T) {
	l, chunk := pigLevel(t), sty.Chunk()
	top := summon(t, l, "Pig", sty, "{Riding:{id:Pig,Mine:7b}}")
	top.Vehicle.Place(geom.Vec{X: -1, Y: 4}) // a stack can lie across a border
	if other := (geom.ChunkPos{X: -1}); len(l.Saved(other)) != 0 {
		t.Error("the vehicle is saved on its own")
	}
	saved := l.Saved(chunk)
	l.Evict(chunk)
	if len(saved) != 1 || l.Count() != 0 {
		t.Fatalf("%d saved, and %d left", len(saved), l.Count())
	}

	if len(l.Revive(saved)) != 0 || l.Count() != 2 {
		t.Fatalf("%d came back", l.Count())
	}
	top = l.Entities()[0]
	vehicle := top.Vehicle
	if !vehicle.Saved().Has("Mine") {
		t.Error("the vehicle has lost an unknown tag")
	}
	top.Dismount()
	if top.Saved().Has("Riding") || len(l.Saved(vehicle.Chunk)) != 1 {
		t.Error("they are not saved apart after the ride")
	}
}

func TestStackIsLiveOrDormantAsAWhole(t *testing.T) {
	l := pigLevel(t)
	nested := func(depth int) string {
		return strings.Repeat("{id:Pig,"+somewhere+",Riding:", depth-1) + "{id:Pig," + somewhere + strings.Repeat("}", depth)
	}
	for _, text := range []string{
		"{id:Pig," + somewhere + ",Riding:{id:Cow," + somewhere + "}}",
		"{id:Cow," + somewhere + ",Riding:{id:Pig," + somewhere + "}}",
		"{id:Painting," + somewhere + ",Riding:{id:Pig," + somewhere + "}}",
		"{id:Pig," + somewhere + `,Equipment:[{id:"mod:thing",Count:1b}]}`,
		nested(129),
	} {
		dormant := l.Revive([]nbt.Compound{entity.Parse(t, text)})
		if len(dormant) != 1 || !nbt.Equal(dormant[0], entity.Parse(t, text)) || l.Count() != 0 {
			t.Errorf("%.60s: %d dormant and %d live", text, len(dormant), l.Count())
		}
	}
	if len(l.Revive([]nbt.Compound{entity.Parse(t, nested(128))})) != 0 || l.Count() != 128 {
		t.Errorf("%d of the tallest stack are live", l.Count())
	}
}

package mob_test

import (
	"testing"

	"mc47/internal/entity/mob"
	"mc47/internal/entity/tag"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

func TestOcelotCreepsUpToFishAndIsTamed(t *testing.T) {
	p := newPen(t)
	p.hold("fish 64")
	cat := p.summon(mob.OcelotKind, 5, 0, "{}")
	p.until(10, "sneaking", func() bool { return cat.Metadata.Flag(metadata.Sneaking) })
	p.use(cat)
	expect.Equal(t, "fish after an offer from afar", p.player().Held().Count, 63) // it falls in love, as any animal
	p.until(200, "its coming", func() bool { return cat.Near(&p.player().Entity, 3) })
	p.until(40, "its taming", func() bool {
		p.use(cat)
		return tag.Text(cat.Saved(), "OwnerUUID") == p.player().UUID.String()
	})
	p.Ticks(4)
	saved := cat.Saved()
	if tag.Number[int](saved, "CatType") == 0 || !nbt.Flag(saved, "Sitting") {
		t.Errorf("it is saved as %s", nbt.Format(saved))
	}
}

func TestOcelotIsScaredOffByAMove(t *testing.T) {
	p := newPen(t)
	p.hold("fish")
	cat := p.summon(mob.OcelotKind, 5, 0, "{}")
	p.until(10, "sneaking", func() bool { return cat.Metadata.Flag(metadata.Sneaking) })
	p.A.Move(penCentre.Add(geom.Vec{X: 0.2}), true)
	p.until(200, "its flight", func() bool { return !cat.Near(&p.player().Entity, 9) })
}

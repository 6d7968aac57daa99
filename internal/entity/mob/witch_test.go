package mob_test

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
)

func TestWitchResistsMagicOnlyAfterTheHitDelay(t *testing.T) {
	p := newPen(t)
	witch := p.summon(mob.WitchKind, 5, 0, "{NoAI:1}")
	witch.Hurt(entity.Damage{Cause: entity.Magic, Amount: 20})
	expect.Equal(t, "health", witch.Health(), 23)
	expect.Equal(t, "a lesser blow right after", witch.Hurt(entity.Damage{Cause: entity.Melee, Amount: 10}), false)
}

package mob

import (
	"slices"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type pigman struct {
	zombie
	anger     int       // ticks left
	hurtBy    uuid.UUID // the player whom it is angry at
	shoutWait int
	hurries   bool
}

func makePigman(l *entity.Level, kind *entity.Kind) entity.Actor {
	p := &pigman{}
	p.initZombie(p, l, kind)
	p.Goals.Add(1, p.doorBreaking())
	p.Targets.Add(2, ai.When(func() bool { return p.anger > 0 }, &ai.Nearest{Of: entity.PlayerKind, Sight: true}))
	return p
}

func (p *pigman) MaySpawn() bool { return p.Level.World.Difficulty != world.Peaceful }

func (p *pigman) Born(leader Species) {
	p.Mob.Born(leader)
	first, follows := leader.(*pigman)
	p.setBaby(follows && first.Young || !follows && p.Chance(0.05))
	p.seeksChicken = p.Young
	*p.Held() = item.One(item.GoldenSword)
	p.PicksUpLoot = p.Chance(0.55 * p.Hardship())
	p.RollEnchantments()
	p.rollPumpkin()
	p.rollTalents()
}

func (p *pigman) enrage(against *entity.Entity) {
	p.anger, p.shoutWait = p.Between(400, 799), p.Between(0, 39)
	p.Provoke(against)
	if against.Player != nil {
		p.hurtBy = against.UUID
	}
}

func (p *pigman) Rallied(against *entity.Entity) {
	p.Target = against
	p.enrage(against)
}

func (p *pigman) Suffer(d entity.Damage) bool {
	if d.By != nil && d.By.Player != nil {
		p.enrage(d.By)
	}
	return p.zombie.Suffer(d)
}

// Think is a tick of its anger.
func (p *pigman) Think() {
	p.hurry(p.anger > 0 && !p.Young)
	p.anger = max(p.anger-1, 0)
	if p.shoutWait == 1 {
		p.MakeSound("mob.zombiepig.zpigangry", 2, p.VoicePitch()*1.8)
	}
	p.shoutWait = max(p.shoutWait-1, 0)
	if p.anger > 0 && p.Attacker == nil {
		p.rememberAttacker()
	}
}

func (p *pigman) hurry(on bool) {
	switch {
	case on == p.hurries:
	case on:
		p.Attribute(entity.SpeedKey).Apply(entity.AngerBoost)
	default:
		p.Attribute(entity.SpeedKey).Remove(entity.AngerBoost.UUID)
	}
	p.hurries = on
}

func (p *pigman) rememberAttacker() {
	players := p.Level.Players()
	i := slices.IndexFunc(players, func(player *entity.Player) bool { return player.UUID == p.hurtBy })
	if i >= 0 && players[i].Alive() {
		p.Provoke(&players[i].Entity)
		p.PlayerCredit = entity.GrudgeSteps
	}
}

// Use cures nothing.
func (*pigman) Use(*entity.Player) bool { return false }

// Die leaves no head.
func (p *pigman) Die(d entity.Damage) { p.Mob.Die(d) }

func (p *pigman) Load(saved nbt.Compound) error {
	p.anger = int(tag.Number[int16](saved, "Anger"))
	p.hurtBy, _ = uuid.Parse(tag.Text(saved, "HurtBy")) // anything else names nobody
	return p.zombie.Load(saved)
}

func (p *pigman) Save(c *nbt.Compound) {
	p.zombie.Save(c)
	c.Set("Anger", nbt.Short(p.anger))
	c.Set("HurtBy", nbt.String(""))
	if p.hurtBy != uuid.Nil {
		c.Set("HurtBy", nbt.String(p.hurtBy.String()))
	}
}

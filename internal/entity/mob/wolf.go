package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	wolfAngryFlag = 0x02

	wolfHealthIndex  metadata.Index = 18 // by which clients hold its tail
	wolfBeggingIndex metadata.Index = 19
	wolfCollarIndex  metadata.Index = 20

	tameWolfHealth = 20
	firstCollar    = 14
)

type wolf struct {
	pet
	soaked bool
}

func makeWolf(l *entity.Level, kind *entity.Kind) entity.Actor {
	w := &wolf{}
	w.init(w, l, kind)
	w.Metadata.SetFloat(wolfHealthIndex, 1)
	w.Metadata.SetInt(wolfCollarIndex, firstCollar)
	w.Goals.Add(1, &ai.Float{})
	w.Goals.Add(2, &petSit{pet: &w.pet})
	w.Goals.Add(3, &ai.Leap{Lift: 0.4})
	w.Goals.Add(4, &ai.Melee{Speed: 1, Dogged: true})
	w.Goals.Add(5, &followOwner{pet: &w.pet, start: 10, stop: 2})
	w.Goals.Add(6, &animalMate{own: &w.Animal, speed: 1})
	w.Goals.Add(7, &ai.Wander{Speed: 1})
	w.Goals.Add(8, &wolfBeg{wolf: w})
	w.Goals.Add(9, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	w.Goals.Add(9, &ai.LookAround{})
	w.Targets.Add(1, &sideWithOwner{wolf: w, foe: ownersAttacker})
	w.Targets.Add(2, &sideWithOwner{wolf: w, foe: ownersVictim})
	w.Targets.Add(3, &ai.Revenge{Rally: true})
	w.Targets.Add(4, ai.When(w.wild, &ai.Nearest{Only: wolfPrey}))
	w.Targets.Add(5, &ai.Nearest{Of: SkeletonKind})
	return w
}

func wolfPrey(e *entity.Entity) bool { return e.Kind == SheepKind || e.Kind == RabbitKind }

func (w *wolf) Think() { w.Metadata.SetFloat(wolfHealthIndex, w.Health()) }

func (w *wolf) Update() {
	w.pet.Update()
	w.setFlag(wolfAngryFlag, w.Target != nil && w.wild())
	switch {
	case w.Wet():
		w.soaked = true
	case w.soaked && w.OnGround && !w.Navigator.Busy():
		w.soaked = false
		w.Show(statusWolfShake)
		w.MakeSound("mob.wolf.shake", w.Sounds.Volume, 1+w.Level.Spread(0.2))
	}
}

func (w *wolf) Speak() {
	switch {
	case w.hasFlag(wolfAngryFlag):
		w.Say("mob.wolf.growl")
	case !w.OneIn(3):
		w.pet.Speak()
	case w.tame() && w.Health() < tameWolfHealth/2:
		w.Say("mob.wolf.whine")
	default:
		w.Say("mob.wolf.panting")
	}
}

// Strike gives a tame wolf's kills to the players.
func (w *wolf) Strike(target *entity.Entity) bool {
	const creditTicks = 100
	if w.tame() && target.Player == nil {
		target.Living.PlayerCredit = creditTicks
	}
	return w.Hit(target, float32(int(w.Attribute(entity.AttackKey).Value())))
}

func (w *wolf) Rallied(against *entity.Entity) {
	if w.MayTarget(against) {
		w.Target = against
	}
}

func (w *wolf) Suffer(d entity.Damage) bool {
	if d.By != nil && Of(d.By) != nil {
		d.Amount = (d.Amount + 1) / 2
	}
	return w.pet.Suffer(d)
}

func (w *wolf) Use(p *entity.Player) bool {
	held := *p.Held()
	switch {
	case w.wild() && held.ID == item.Bone && !w.hasFlag(wolfAngryFlag):
		if w.tryTaming(p) {
			w.strengthen()
			w.SetHealth(tameWolfHealth)
		}
	case w.tame() && w.eats(held) && w.Metadata.Float(wolfHealthIndex) < tameWolfHealth:
		w.Heal(float32(held.Food().Hunger))
		useUp(p)
	case w.tame() && held.ID == item.Dye && int32(held.Damage&15) != w.Metadata.Int(wolfCollarIndex):
		w.Metadata.SetInt(wolfCollarIndex, int32(held.Damage&15))
		useUp(p)
	default:
		return w.pet.Use(p)
	}
	return true
}

// strengthen gives a tame wolf its greater maximum of health.
func (w *wolf) strengthen() {
	if w.tame() {
		w.Attribute(entity.MaxHealthKey).SetBase(tameWolfHealth)
	}
}

func (w *wolf) takesLead(p *entity.Player) bool {
	return !w.hasFlag(wolfAngryFlag) && w.pet.takesLead(p)
}

func (w *wolf) matesWith(other breeder) bool {
	return w.pet.matesWith(other) && !other.(*wolf).sitting()
}

func (w *wolf) inherit(bearer, partner Species) {
	w.pet.inherit(bearer, partner)
	w.strengthen()
}

func (w *wolf) Load(saved nbt.Compound) error {
	err := w.pet.Load(saved)
	w.strengthen()
	w.setFlag(wolfAngryFlag, nbt.Flag(saved, "Angry"))
	w.Metadata.SetInt(wolfCollarIndex, tag.NumberOr[int32](saved, "CollarColor", firstCollar)&15)
	return err
}

func (w *wolf) Save(c *nbt.Compound) {
	w.pet.Save(c)
	c.Set("Angry", nbt.Bool(w.hasFlag(wolfAngryFlag)))
	c.Set("CollarColor", nbt.Byte(w.Metadata.Int(wolfCollarIndex)))
}

// wolfBeg looks at a player who holds something that it likes.
type wolfBeg struct {
	wolf   *wolf
	player *entity.Player
	left   int
}

const begRange = 8

func (*wolfBeg) Uses() ai.Uses { return ai.Look }

func (g *wolfBeg) Start(m *ai.Mob) bool {
	g.player = m.NearestPlayer(begRange)
	if g.player == nil || !g.tempted() {
		return false
	}
	g.left = m.Between(40, 79)
	m.Metadata.SetInt(wolfBeggingIndex, 1)
	return true
}

func (g *wolfBeg) tempted() bool {
	held := *g.player.Held()
	return g.wolf.eats(held) || g.wolf.wild() && held.ID == item.Bone
}

func (g *wolfBeg) Continues(m *ai.Mob) bool {
	return g.left > 0 && ai.Present(&g.player.Entity) && m.Near(&g.player.Entity, begRange) && g.tempted()
}

func (g *wolfBeg) Tick(m *ai.Mob) {
	g.left--
	m.LookAt(g.player.Eyes())
}

func (g *wolfBeg) Stop(m *ai.Mob) { m.Metadata.SetInt(wolfBeggingIndex, 0) }

// sideWithOwner targets a foe of the owner's, once for each blow.
type sideWithOwner struct {
	ai.Pursuit
	wolf     *wolf
	foe      func(owner *entity.Player) (foe *entity.Entity, at int)
	answered int // 1 more than the time of the last blow that was
}

func ownersAttacker(p *entity.Player) (*entity.Entity, int) { return p.Attacker, p.AttackedAt }
func ownersVictim(p *entity.Player) (*entity.Entity, int)   { return p.Victim, p.StruckAt }

func (g *sideWithOwner) Start(m *ai.Mob) bool {
	owner := g.wolf.owner()
	if owner == nil {
		return false
	}
	foe, at := g.foe(owner)
	if g.answered == at+1 || !m.Suitable(foe) || sparedByWolves(foe, owner) {
		return false
	}
	m.Target, g.answered = foe, at+1
	return true
}

func sparedByWolves(e *entity.Entity, owner *entity.Player) bool {
	h, isHorse := e.Actor.(*horse)
	return e.Kind == CreeperKind || isHorse && h.tame() || e.Player != nil && e.Player.ShieldedFrom(&owner.Entity)
}

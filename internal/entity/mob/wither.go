package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

const (
	witherTargetIndex metadata.Index = 17 // the middle head's, and then the side heads'
	witherBirthIndex  metadata.Index = 20

	effectWitherBreaks = 1012
	effectWitherBorn   = 1013
	effectWitherShot   = 1014

	witherBirthTicks = 220
	witherBirthPower = 7
	starExtraTicks   = 6000
)

type wither struct {
	Mob
	sides     [2]witherHead
	breakWait int
	prey      []*entity.Entity // those that a head last chose from
}

func makeWither(l *entity.Level, kind *entity.Kind) entity.Actor {
	w := &wither{}
	w.init(w, l, kind)
	w.Nature = entity.Nature{OwnArmour: 4, Gills: true, FallsSoftly: true, EffectImmune: true, NeverRides: true}
	w.Goals.Add(0, &ai.Float{})
	w.Goals.Add(2, &ai.Ranged{Speed: 1, MinGap: 40, MaxGap: 40, Range: 20, Shoot: w.shootFromMiddle})
	w.Goals.Add(5, &ai.Wander{Speed: 1})
	w.Goals.Add(6, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	w.Goals.Add(7, &ai.LookAround{})
	w.Targets.Add(1, &ai.Revenge{})
	w.Targets.Add(2, &ai.Nearest{Odds: 1, Only: func(e *entity.Entity) bool { return e.Player == nil && !e.Kind.Undead() }})
	return w
}

func (*wither) MayDespawn() bool { return false }

func (w *wither) birthLeft() int32 { return w.Metadata.Int(witherBirthIndex) }
func (w *wither) armoured() bool   { return w.Health() <= w.MaxHealth()/2 }

func (w *wither) Update() {
	w.InWeb = false
	w.fly()
	w.Mob.Update()
}

// fly keeps it above the target of its middle head.
func (w *wither) fly() {
	const share, speed = float64(float32(0.6)), 0.5
	w.Motion.Y *= share
	target := w.targetOf(middleHead)
	if target != nil {
		if w.Pos.Y < target.Pos.Y || !w.armoured() && w.Pos.Y < target.Pos.Y+5 {
			w.Motion.Y = max(w.Motion.Y, 0)
			w.Motion.Y += float64((speed - w.Motion.Y) * share)
		}
		way := geom.Vec{X: target.Pos.X - w.Pos.X, Z: target.Pos.Z - w.Pos.Z}
		if way.LenSq() > 3*3 {
			wanted := way.Normalise().Scale(speed).Up(w.Motion.Y)
			w.Motion = w.Motion.Add(wanted.Sub(w.Motion).Scale(share))
		}
	}
	if w.Motion.FlatLenSq() > 0.05 {
		w.Yaw = ai.YawOf(w.Motion)
	}
}

func (w *wither) Think() {
	if w.birthLeft() > 0 {
		w.grow()
		return
	}
	for i := range w.sides {
		w.useSideHead(middleHead + 1 + i)
	}
	w.aimHead(middleHead, w.Target)
	if w.breakWait == 1 && w.Griefs() {
		w.breakOut()
	}
	w.breakWait = max(w.breakWait-1, 0)
	if w.Age%20 == 0 {
		w.Heal(1)
	}
}

// grow is a tick of its birth.
func (w *wither) grow() {
	if w.birthLeft() == 1 {
		w.Level.Hooks.Detonate(entity.Explosion{At: w.Eyes(), Power: witherBirthPower, Igniter: &w.Entity, SparesBlocks: !w.Griefs()})
		w.Level.Audience.GlobalEffect(effectWitherBorn, w.Pos.Block())
	}
	w.Metadata.SetInt(witherBirthIndex, w.birthLeft()-1)
	if w.Age%10 == 0 {
		w.Heal(10)
	}
}

// breakOut breaks the blocks around it.
func (w *wither) breakOut() {
	feet, broke := w.Pos.Block(), false
	for cell := range geom.Cells(feet.Add(-1, 0, -1), feet.Add(1, 3, 1)) {
		state := w.Level.World.Block(cell)
		if state != 0 && !entity.WitherProof(state) && w.Level.Hooks.Destroy(cell) {
			broke = true
		}
	}
	if broke {
		w.Level.WorldEffect(effectWitherBreaks, feet, 0, nil)
	}
}

func (w *wither) Refuses(d entity.Damage) bool {
	arrow := d.Direct != nil && d.Direct.Kind == entity.ArrowKind
	undead := d.By != nil && d.By.Kind.Undead()
	unborn := w.birthLeft() > 0 && d.Cause != entity.Void
	return w.Mob.Refuses(d) || unborn || undead || d.Cause == entity.Drowning || arrow && w.armoured()
}

func (w *wither) Suffer(d entity.Damage) bool {
	if w.breakWait == 0 {
		w.breakWait = 20
	}
	for i := range w.sides {
		w.sides[i].boredom += 3
	}
	return w.Mob.Suffer(d)
}

func (w *wither) DropLoot(int) {
	w.Level.Spill(w.Pos, item.One(item.NetherStar)).Lived = -starExtraTicks
	w.award(stat.KillWither, 100)
}

// award counts a deed for the players within 50 blocks sideways.
func (w *wither) award(deed stat.ID, vertically float64) {
	for e := range w.Within(entity.PlayerKind, 50, vertically) {
		e.Player.Count(deed, 1)
	}
}

func (w *wither) Load(saved nbt.Compound) error {
	w.Metadata.SetInt(witherBirthIndex, tag.Number[int32](saved, "Invul"))
	return w.Mob.Load(saved)
}

func (w *wither) Save(c *nbt.Compound) {
	w.Mob.Save(c)
	c.Set("Invul", nbt.Int(w.birthLeft()))
}

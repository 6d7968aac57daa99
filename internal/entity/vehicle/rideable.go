package vehicle

import "mc47/internal/entity"

var ironGolemKind = entity.KindNamed("VillagerGolem")

type rideableCart struct{ cart }

// MakeRideableCart is the maker of plain carts.
func MakeRideableCart(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &rideableCart{}
	c.build(l, c, kind)
	return c
}

func (c *rideableCart) Interact(p *entity.Player) bool { return p.Mount(&c.Entity) }

// Bump takes aboard what a moving cart meets.
func (c *rideableCart) Bump(visitor *entity.Entity) {
	const movingSq = 0.01
	boards := visitor.Living != nil && visitor.Player == nil && visitor.Kind != ironGolemKind
	if boards && !visitor.NoClip && visitor.Vehicle == nil && c.Rider == nil && c.Motion.FlatLenSq() > movingSq {
		visitor.Mount(&c.Entity)
		c.jostle(visitor)
		return
	}
	c.cart.Bump(visitor)
}

// activate throws the rider out. Its damage breaks nothing, since only a hit does.
func (c *rideableCart) activate(on bool) {
	const rattle = 50
	if !on {
		return
	}
	if c.Rider != nil {
		c.Rider.Dismount()
	}
	if c.Metadata.Int(shakeTime) == 0 {
		c.shake(rattle)
	}
}

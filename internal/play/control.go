package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// custom is what plugins have set for a player. It lasts for the session, and is not saved.
type custom struct {
	ownKnockback *entity.Knockback // nil for the game's
	sidebar      *sidebar
	nameTag      *NameTag
	tabName      packet.Chat
	seenProps    seenProps
	claims       [claimCount]int
}

// Claim is something of which a player has only one, so that it belongs to whoever set it last.
type Claim int

// The claims.
const (
	ClaimKnockback Claim = iota
	ClaimSidebar
	ClaimNameTag
	ClaimTabName
	ClaimTabHeader
	ClaimTitle
	claimCount
)

// Claim returns a ticket that ends all earlier ones.
func (s *Session) Claim(c Claim) (ticket int) {
	s.claims[c]++
	return s.claims[c]
}

// Honours reports whether a ticket is the latest.
func (s *Session) Honours(c Claim, ticket int) bool { return s.claims[c] == ticket }

// revive is a respawn that waits for no ground, and leaves the player its bed. One who stays in its realm is about
// to be moved, and gets up on the spot. One who leaves is saved as it is now, and so must not be left where it died.
func (s *Session) revive(next *Realm) {
	dead, z, stays := s.Player, s.zone, next == s.Realm()
	if !stays {
		z = s.Realm().Home()
	}
	s.leaveLevel()
	p, _ := dead.CopyFor(z.Level).Reborn() // the copy has the drops that waited for ground
	p.HomeAt, p.HomeInBed = dead.HomeAt, dead.HomeInBed
	if stays {
		p.Place(dead.Pos)
	}
	s.awaitsRespawn = false
	s.becomes(p)
	s.reappear(z)
	s.sendAbilities()
	s.sendHeldSlot()
}

func (s *Session) noteRespawn() { s.Realm().Events.Respawned.Fire(s) }

// AskRespawn presses the button of a dead player for it.
func (s *Session) AskRespawn() { s.awaitsRespawn = !s.Player.Alive() }

// SetVelocity has the client take on a motion, as knockback does.
func (s *Session) SetVelocity(motion geom.Vec) {
	before := s.Player.Motion
	s.Player.Motion = motion
	s.Player.Client.KnockedBack()
	s.Player.Motion = before
}

// SelectSlot puts a slot of the hotbar in the player's hand.
func (s *Session) SelectSlot(slot int) {
	s.Player.Inventory.Selected = slot
	s.sendHeldSlot()
}

// ShowVitals tells the client its health, food and experience now, and not at its next move.
func (s *Session) ShowVitals() {
	if s.Player.Alive() { // a listener to its death may yet cancel that
		s.tellVitals()
	}
}

// Send sends a packet that no part of the game keeps track of.
func (s *Session) Send(p packet.Packet) { s.send(p) }

// Hide takes another player from this one's sight and hearing, or undoes one such call.
func (s *Session) Hide(other *Session, hidden bool) {
	p, id := s.Player, other.Player.ID
	if s.left || other.left || other == s {
		return
	}
	s.listen() // the sounds so far
	if p.Hidden == nil {
		p.Hidden = entity.Hidden{}
		s.ear.Hidden = p.Hidden
	}
	if hidden {
		p.Hidden[id]++
	} else {
		p.Hidden[id]--
	}
	if other.zone == s.zone {
		s.zone.tracker.Reconsider(s.viewer, &other.Player.Entity)
	}
}

// forgetHidden follows a quit, since the id will be another player's.
func (g *Game) forgetHidden(left *Session) {
	for _, s := range g.sessions {
		delete(s.Player.Hidden, left.Player.ID)
	}
}

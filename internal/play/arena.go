package play

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// AddArena makes a realm from a template. It is never saved, and stands still while nobody is in it.
func (g *Game) AddArena(t *world.Template) *Realm {
	return g.AddRealm(t.NewArena(g.Main().Jobs.Sibling(), g.log))
}

// IsArena reports whether the realm has no save.
func (r *Realm) IsArena() bool { return r.dimensions == nil }

func (r *Realm) idle() bool { return len(r.sessions) == 0 && r.Home().World.InMemory() }

// Removed reports whether the realm has left the game, or is about to.
func (r *Realm) Removed() bool { return r.removed }

// Remove takes an arena out of the game, by Later. Its players return to where their files have them.
func (r *Realm) Remove() {
	if r.removed || !r.IsArena() {
		return
	}
	r.removed = true
	r.Later(func(g *Game) {
		for len(r.sessions) > 0 {
			r.sessions[0].evacuate()
		}
		// A tick may be going through the old list.
		g.realms = slices.DeleteFunc(slices.Clone(g.realms), func(other *Realm) bool { return other == r })
		g.RealmRemoved.Fire(r)
	})
}

// evacuate lets a player who is about to leave anyway go where it was sent.
func (s *Session) evacuate() {
	s.travel()
	if s.Realm().removed {
		z := s.game.Main().zoneOfSaved(s.saved)
		p := s.storedBody(z)
		s.travelTo(&destination{zone: z, at: p.Pos, look: p.Look})
	}
}

// bodyFor is the player as it goes on in another zone. An arena gets a copy of what the player
// has, and gives nothing back: in a save, the player is again what its file says.
func (s *Session) bodyFor(z *Zone) *entity.Player {
	if z.Realm == s.Realm() {
		return s.Player.CopyFor(z.Level)
	}
	s.save()
	var p *entity.Player
	if z.Realm.IsArena() {
		p = s.Player.CopyFor(z.Level)
	} else {
		p = s.storedBody(z)
	}
	if z.Realm != s.game.Main() { // its bed is not here
		p.HomeAt = nil
	}
	return p
}

func (s *Session) storedBody(z *Zone) *entity.Player { return s.Player.LoadFor(z.Level, s.saved) }

// placeTags say where a player is, and where it wakes after a death.
var placeTags = []string{"Pos", "Rotation", "Motion", "FallDistance", "Dimension", "SpawnX", "SpawnY", "SpawnZ", "SpawnForced"}

// keepPlace leaves a player of a further save where it was in the main one, which is where it will join.
func keepPlace(saved *nbt.Compound, before nbt.Compound) {
	*saved = slices.DeleteFunc(*saved, func(f nbt.Field) bool { return slices.Contains(placeTags, f.Name) })
	for _, f := range before {
		if slices.Contains(placeTags, f.Name) {
			saved.Set(f.Name, f.Tag)
		}
	}
}

package save

import (
	"encoding/binary"
	"errors"

	"github.com/google/uuid"

	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// ownerFile repeats the player that we last wrote to level.dat. Vanilla keeps no
// tag of ours there, so only this shows that single player has changed it since.
const ownerFile = "mc47-owner.dat"

// owner is the player in a single-player save's level.dat.
//
// Once somebody has claimed it, that player's file is what counts, and level.dat
// follows the file in every commit. Until then level.dat counts.
type owner struct {
	player  nbt.Compound // nil if the save has no owner
	claimed bool

	// While it is not claimed:
	previous     uuid.UUID    // who had it before single player was played, or Nil
	previousFile nbt.Compound // that player's file, which is out of date
	namedFile    nbt.Compound // the file of the UUID that level.dat names
}

func (f *Folder) readOwner() (owner, error) {
	player := f.opened.level.Player
	if player == nil {
		return owner{}, nil
	}
	written, err := soundOrNil(f.ReadDat(ownerFile))
	if err != nil {
		return owner{}, err
	}
	// level.dat_old differs because it is older.
	if written != nil && (nbt.Equal(written, player) || f.Fallback() != nil) {
		return owner{player: written, claimed: true}, nil
	}
	o := owner{player: player, previous: uuidIn(written)}
	o.previousFile, err = soundOrNil(f.ReadDat(PlayerFile(o.previous)))
	if err != nil {
		return owner{}, err
	}
	o.namedFile, err = soundOrNil(f.ReadDat(PlayerFile(uuidIn(player))))
	return o, err
}

// Unclaimed reports whether level.dat holds a player who has yet to join.
func (s *Save) Unclaimed() bool { return s.owner.player != nil && !s.owner.claimed }

func (o *owner) is(id uuid.UUID) bool { return o.claimed && id == uuidIn(o.player) }

// awaits reports whether a joining player is the owner. Being first from this
// machine is not enough to take the place of things that the player has gathered.
func (o *owner) awaits(found *Found) bool {
	switch {
	case o.player == nil || o.claimed:
		return false
	case found.wentBy(uuidIn(o.player)):
		return true
	case o.previous != uuid.Nil:
		return found.wentBy(o.previous)
	}
	return found.Local && (sameItems(found.saved, nil) || sameItems(found.saved, o.player))
}

// claim makes a player the owner of a save that nobody has claimed. It returns the
// player's tags, and where other tags that the player had are kept.
func (s *Save) claim(id uuid.UUID, own nbt.Compound, ownIsNamed bool) (things nbt.Compound, setAside string) {
	o := s.owner
	things, replaced := o.player, own
	if ownIsNamed && own != nil && o.previous == uuid.Nil {
		// Single player writes both alike, and a server only the file. So that is the later.
		things, replaced = own, o.player
	}
	if replaced != nil && !nbt.Equal(replaced, things) {
		setAside = s.keep(PlayerFile(id), "replaced", replaced)
	}

	// No other file may give the same things again.
	named := uuidIn(o.player)
	namedIsCopy := o.namedFile != nil && named != id && sameItems(o.namedFile, o.player)
	if namedIsCopy {
		s.retire(PlayerFile(named), "replaced", o.namedFile)
	}
	previousIsRetired := namedIsCopy && o.previous == named
	if o.previousFile != nil && o.previous != id && !previousIsRetired {
		s.retire(PlayerFile(o.previous), "replaced", o.previousFile)
	}
	return s.makeOwner(id, things), setAside
}

func (s *Save) makeOwner(id uuid.UUID, things nbt.Compound) nbt.Compound {
	things = withUUID(things, id)
	s.owner = owner{player: things, claimed: true}
	s.PutPlayer(id, things)
	return things
}

// followOwner has level.dat take the owner's latest tags.
func (s *Save) followOwner(saved nbt.Compound) {
	s.owner.player = saved
	s.PutDat(ownerFile, saved)
	s.PutLevel(s.level)
}

func sameItems(a, b nbt.Compound) bool {
	for _, name := range []string{"Inventory", "EnderItems"} {
		inA, _ := nbt.Get[nbt.List](a, name)
		inB, _ := nbt.Get[nbt.List](b, name)
		if !nbt.Equal(inA, inB) {
			return false
		}
	}
	return true
}

// uuidIn is Nil for tags that have none.
func uuidIn(tags nbt.Compound) (id uuid.UUID) {
	most, _ := nbt.Get[nbt.Long](tags, "UUIDMost")
	least, _ := nbt.Get[nbt.Long](tags, "UUIDLeast")
	binary.BigEndian.PutUint64(id[:8], uint64(most))
	binary.BigEndian.PutUint64(id[8:], uint64(least))
	return id
}

func withUUID(tags nbt.Compound, id uuid.UUID) nbt.Compound {
	tags = tags.Clone()
	tags.Set("UUIDMost", nbt.Long(binary.BigEndian.Uint64(id[:8])))
	tags.Set("UUIDLeast", nbt.Long(binary.BigEndian.Uint64(id[8:])))
	return tags
}

// orNil takes the results of ReadDat, for a file that need not exist.
func orNil(tags nbt.Compound, err error) (nbt.Compound, error) {
	if absent(err) {
		return nil, nil
	}
	return tags, err
}

// soundOrNil also passes over a damaged file, which nothing overwrites.
func soundOrNil(tags nbt.Compound, err error) (nbt.Compound, error) {
	if errors.Is(err, anvil.ErrDamaged) {
		return nil, nil
	}
	return orNil(tags, err)
}

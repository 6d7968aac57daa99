package tracker_test

import (
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

// subject is what a scene needs of either tracker.
type subject interface {
	connect(*entity.Player)
	disconnect(entity.ID)
	reborn(*entity.Player)
	add(*entity.Entity)
	remove(*entity.Entity)
	changedChunk(*entity.Entity)
	chunksSent(entity.ID, []geom.ChunkPos)
	chunksDropped(entity.ID, []geom.ChunkPos)
	hideAll(entity.ID)
	rescan(entity.ID)
	sendRemovals(entity.ID)
	announce(e *entity.Entity, p packet.Packet, andSelf bool)
	tick()
}

// scene is a random game. A tracker clears marks on its entities, so each gets a
// scene of its own, and the same seed makes the two run alike.
type scene struct {
	*rand.Rand
	tracker      subject
	viewDistance int32
	actors       []*actor
	lastID       entity.ID
}

type actor struct {
	*entity.Entity
	calm    bool // stays, and never needs an S18, so that the forced one comes
	present bool // false for a dead player whose body is gone
	chunks  []geom.ChunkPos
}

const (
	maxPlayers = 6
	maxObjects = 8
)

func newScene(seed uint64, viewDistance int, tracker subject) *scene {
	s := &scene{Rand: rand.New(rand.NewPCG(seed, 47)), tracker: tracker, viewDistance: int32(viewDistance)}
	for range 2 {
		s.join(geom.Vec{X: s.within(3), Y: 4, Z: s.within(3)}).calm = true
	}
	return s
}

func newPlayer(id entity.ID, at geom.Vec) *entity.Player {
	p := &entity.Player{Living: entity.Living{Entity: *entity.New(id, entity.PlayerKind, at)}}
	p.UUID = uuid.UUID{byte(id), byte(id >> 8)}
	p.Player, p.Chunk = p, at.Chunk()
	p.Attributes = []*entity.Attribute{{Key: entity.MaxHealthKey, Base: 20, Owner: &p.Entity}, {Key: entity.SpeedKey, Owner: &p.Entity}}
	p.Attributes[1].SetBase(0.1)
	return p
}

func (s *scene) oneIn(n int) bool             { return s.IntN(n) == 0 }
func (s *scene) within(reach float64) float64 { return (2*s.Float64() - 1) * reach }

func pick[T any](s *scene, choices ...T) T { return choices[s.IntN(len(choices))] }

// somewhere is around the origin, and often at the very edge of the range from someone.
func (s *scene) somewhere() geom.Vec {
	reach := float64(16*s.viewDistance - 16)
	if s.oneIn(2) {
		return geom.Vec{X: s.within(reach), Y: s.within(100), Z: s.within(reach)}
	}
	near := pick(s, s.actors...).Pos.Block().Corner()
	edge := pick(s, reach, -reach, 64, -64) + pick(s, 0, 0, 1, -1, 0.5, -0.5)
	if s.oneIn(2) {
		return geom.Vec{X: near.X + edge, Y: 4, Z: near.Z}
	}
	return geom.Vec{X: near.X, Y: 4, Z: near.Z + edge}
}

func (s *scene) tick() {
	players := 0
	for _, a := range slices.Clone(s.actors) {
		if a.Player != nil {
			players++
			s.actAsPlayer(a)
		}
		s.act(a)
	}
	if len(s.actors)-players < maxObjects && s.oneIn(10) {
		s.throw()
	}
	for _, a := range slices.Clone(s.actors) {
		s.update(a)
	}
	s.tracker.tick()
	if a := pick(s, s.actors...); a.Player != nil && !a.calm && s.oneIn(40) {
		s.leave(a)
	} else if players < maxPlayers && s.oneIn(15) {
		s.join(s.somewhere())
	}
}

func (s *scene) join(at geom.Vec) *actor {
	s.lastID++
	p := newPlayer(s.lastID, at)
	s.tracker.connect(p)
	return s.enter(&p.Entity)
}

func (s *scene) throw() {
	s.lastID++
	e := entity.New(s.lastID, entity.KindNamed(pick(s, "Item", "Arrow", "Snowball", "PrimedTnt")), s.somewhere())
	e.Motion, e.SpawnData, e.Chunk = geom.Vec{X: s.within(1), Y: s.within(5)}, s.Int32N(3), e.Pos.Chunk()
	s.enter(e)
}

func (s *scene) enter(e *entity.Entity) *actor {
	e.Yaw, e.Pitch, e.HeadYaw, e.OnGround = float32(s.within(360)), float32(s.within(90)), float32(s.within(360)), s.oneIn(2)
	a := &actor{Entity: e, present: true}
	s.actors = append(s.actors, a)
	s.tracker.add(e)
	return a
}

func (s *scene) vanish(a *actor) {
	if a.present {
		a.present = false
		s.tracker.remove(a.Entity)
	}
}

func (s *scene) closeView(a *actor) {
	s.tracker.hideAll(a.ID)
	s.vanish(a)
	s.tracker.chunksDropped(a.ID, a.chunks)
	a.chunks = nil
}

func (s *scene) leave(a *actor) {
	s.vanish(a)
	if a.Player != nil {
		s.closeView(a)
		s.tracker.disconnect(a.ID)
	}
	s.actors = slices.DeleteFunc(s.actors, func(other *actor) bool { return other == a })
}

// act is what packets and physics may do to any entity.
func (s *scene) act(a *actor) {
	switch s.IntN(8) {
	case 0: // around the smallest move that is sent
		a.Place(a.Pos.Add(geom.Vec{X: s.within(0.15), Y: s.within(0.15), Z: s.within(0.15)}))
	case 1:
		a.Yaw += pick(s, float32(s.within(8)), float32(s.within(8)), float32(s.within(400)), 360, -360)
	case 2:
		a.Pitch += float32(s.within(8))
	case 3:
		a.HeadYaw = pick(s, a.Yaw, a.HeadYaw+float32(s.within(8)))
	case 4:
		a.Motion = pick(s, geom.Vec{}, geom.Vec{Y: s.within(0.02)}, a.Motion.Up(s.within(0.03)), geom.Vec{Z: s.within(5)})
	}
	switch s.IntN(60) {
	case 0:
		a.Airborne = true
	case 1:
		a.VelocityChanged = true
	case 2:
		a.Metadata.SetFlag(metadata.Burning, s.oneIn(2))
	case 3:
		a.Metadata.SetInt(metadata.Air, s.Int32N(300))
	case 4:
		s.tracker.announce(a.Entity, &packet.Animation{Entity: packet.EntityID(a.ID)}, s.oneIn(2))
	}
	if !a.calm {
		s.roam(a)
	}
}

func (s *scene) roam(a *actor) {
	switch s.IntN(60) {
	case 0:
		a.Place(s.somewhere())
	case 1:
		a.OnGround = !a.OnGround
	case 2, 3: // around the largest relative move, and the distance of a rescan
		d := float64(pick(s, 127, 128, 129, -127, -128, -129)) / 32
		a.Place(a.Pos.Add(pick(s, geom.Vec{X: d}, geom.Vec{Y: d}, geom.Vec{Z: d})))
	case 4, 5, 6, 7, 8, 9:
		a.Place(a.Pos.Add(geom.Vec{X: s.within(3), Z: s.within(3)}))
	}
}

func (s *scene) actAsPlayer(a *actor) {
	p := a.Player
	switch event := s.IntN(150); {
	case event < 4:
		pick(s, p.Attributes...).Apply(entity.SprintBoost)
	case event < 8:
		pick(s, p.Attributes...).Remove(entity.SprintBoost.UUID)
	case a.calm:
	case event < 10:
		p.Mode, p.Camera = pick(s, entity.Survival, entity.Creative, entity.Spectator), nil
		s.tracker.rescan(a.ID)
	case event < 14 && p.Mode == entity.Spectator:
		p.Camera = pick(s, nil, s.actors[0].Entity)
	case event == 14:
		s.vanish(a)
	case event == 15, event < 20 && !a.present:
		s.closeView(a)
		a.Entity, a.present = &newPlayer(a.ID, s.somewhere()).Entity, true
		s.tracker.reborn(a.Player)
		s.tracker.add(a.Entity)
	}
}

// update is an entity's turn in the level.
func (s *scene) update(a *actor) {
	switch {
	case !a.present:
		return
	case a.Player != nil:
		s.tracker.sendRemovals(a.ID)
		s.stream(a)
	case s.oneIn(150):
		s.leave(a)
		return
	}
	if a.Chunk != a.Pos.Chunk() {
		a.Chunk = a.Pos.Chunk()
		s.tracker.changedChunk(a.Entity)
	}
}

// stream lags behind the player, and sends only chunks that someone is near.
func (s *scene) stream(a *actor) {
	var dropped, sent []geom.ChunkPos
	if s.oneIn(10) {
		a.chunks = slices.DeleteFunc(a.chunks, func(pos geom.ChunkPos) bool {
			drop := !pos.Within(a.Chunk, s.viewDistance) || s.oneIn(30)
			if drop {
				dropped = append(dropped, pos)
			}
			return drop
		})
		s.tracker.chunksDropped(a.ID, dropped)
	}
	for range s.IntN(4) {
		pos := pick(s, s.actors...).Pos.Add(geom.Vec{X: s.within(8), Z: s.within(8)}).Chunk()
		if pos.Within(a.Chunk, s.viewDistance) && !slices.Contains(a.chunks, pos) {
			a.chunks, sent = append(a.chunks, pos), append(sent, pos)
		}
	}
	s.tracker.chunksSent(a.ID, sent)
}

package play

import (
	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/conn"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/play/window"
	"mc47/internal/tracker"
	"mc47/internal/view"
)

// Session is one connected player: vanilla's NetHandlerPlayServer.
type Session struct {
	// What the short passes over all sessions read comes first, to share a cache line.
	Player   *entity.Player // replaced when it respawns or changes zone
	zone     *Zone
	conn     *conn.Conn
	view     *view.View
	ear      *view.Ear
	kicked   bool
	gone     bool // its connection has closed, and all that it sent is handled
	debt     work // that its packets have caused, less a share for each tick since
	searched bool // a move of this tick has added to that

	footprint footprint

	game   *Game
	log    *zap.Logger
	viewer *tracker.Viewer

	properties []packet.Property // of its profile, such as the skin

	ticks      int          // since joining
	left       bool         // it has quit the game
	saved      nbt.Compound // its file as last saved, with the tags that mean nothing here
	parked     []*parkedVehicle
	landing    area // held from a teleport until the view follows
	gate       gate
	referee    referee
	reported   geom.Vec // the client's last claim, accepted or not
	refusals   refusalLog
	vitals     vitals
	statistics statistics
	digging    digging
	windows    *window.Set
	commands   commandQueue
	chatMode   int8
	spam       int
	activity   activity
	keepAlive  keepAlive

	custom

	route         []*destination // the moves that wait
	awaitsRespawn bool           // it has asked, and the ground has yet to come
}

func (s *Session) handle(r conn.Received) {
	defer s.contain(r.Packet)
	j := s.game.journal
	if j != nil {
		j.Received(s.Player.Name, packet.Lasting(r.Packet))
	}
	s.noteActivity(r.Packet)
	s.referee.received(r.Packet)
	if s.Player.InCredits() && actsInTheWorld(r.Packet) {
		return
	}
	switch p := r.Packet.(type) {
	case *packet.Move:
		s.handleMove(p)
	case *packet.Steer:
		s.handleSteer(*p)
	case *packet.UseEntity:
		s.handleUseEntity(p)
	case *packet.Swing:
		s.Player.Swing()
	case *packet.EntityAction:
		s.handleEntityAction(p)
	case *packet.ClientAbilities:
		s.Player.Flying = p.Flags&packet.AbilityFlying != 0 && s.Player.Mode.MayFly()
	case *packet.Spectate:
		s.handleSpectate(p)
	case *packet.Say:
		s.handleChat(p)
	case *packet.TabComplete:
		s.handleTabComplete(p)
	case *packet.Settings:
		s.handleSettings(p)
	case *packet.Request:
		s.handleRequest(p)
	case *packet.Dig:
		s.handleDig(p)
	case *packet.Place:
		s.handlePlace(p)
	case *packet.EditSign:
		s.handleEditSign(p)
	case *packet.SelectSlot, *packet.Click, *packet.ClientTransaction, *packet.ClientCloseWindow, *packet.CreativeSlot, *packet.Enchant:
		s.windows.Handle(p)
	case *packet.ClientPayload:
		s.handlePayload(p)
	case *packet.KeepAlive:
		s.keepAlive.takeAnswer(p.Token, r.At, r.Doubt)
	}
	s.referee.handled()
	s.travelWithinRealm()
}

// contain makes a panic in a handler cost one player its connection, and no more.
func (s *Session) contain(p packet.Packet) {
	cause := recover()
	if cause != nil {
		s.log.Error("a packet handler failed", zap.Int32("packet", p.ID()), zap.Any("cause", cause), zap.Stack("stack"))
		s.Kick(kick.ServerError.Saying("Internal server error"))
	}
}

// tick is the connection's own turn, after the world's.
func (s *Session) tick() {
	if s.ticks%footprintPeriod == 0 {
		s.noteFootprint()
	}
	s.ticks++
	s.spam = max(s.spam-1, 0)
	s.tickActivity()
	s.tryRespawn()
	s.runCommands()
	if s.ticks%keepAlivePeriod == 0 {
		s.sendKeepAlive()
	}
}

// update is the client's share of its player's once-a-tick update.
func (s *Session) update() {
	s.zone.fetchForUpdates()
	s.updateDigging()
	s.keepUpWithVehicle()
	s.windows.Update()
	s.viewer.SendRemovals()
	chunks := s.view.SendChunks()
	s.referee.sentChunks(chunks)
	s.zone.tracker.ChunksSent(s.viewer, chunks)
	s.viewer.CatchUp()
	s.view.CatchUp()
	s.updateProps()
	s.followCamera()
}

func (s *Session) recentreView() {
	s.zone.tracker.ChunksDropped(s.viewer, s.view.Follow(s.Player.Pos))
	s.landing.release()
}

func (s *Session) send(p packet.Packet) {
	before := len(s.conn.Out.Frames())
	s.conn.Out.Add(p)
	s.referee.sent(p)
	s.zone.Realm.meter.noteSent(len(s.conn.Out.Frames()) - before)
}

func (s *Session) flush() {
	j := s.game.journal
	if j != nil && !s.kicked && !s.conn.Out.Empty() {
		j.Sent(s.Player.Name, s.conn.Out.Frames())
	}
	s.conn.Flush()
}

func (s *Session) entityID() packet.EntityID { return packet.EntityID(s.Player.ID) }

// Kick closes the connection with a reason. The player leaves the world when
// the connections next have their turn.
func (s *Session) Kick(reason kick.Reason) {
	j := s.game.journal
	if j != nil && !s.kicked {
		j.Kicked(s.Player.Name, reason.Words)
	}
	s.kicked = true
	s.conn.Flush()
	s.conn.Kick(reason)
}

// Counts returns the play packets received from the client and flushed to it.
func (s *Session) Counts() (in, out int) { return s.conn.Counts() }

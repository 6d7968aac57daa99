package play

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

const (
	propRange  = 48 // blocks
	propPeriod = 4  // ticks between a player's looks at what is in range
)

// Prop is floating text, perhaps above a figure. Clients take it for entities,
// but the level knows nothing of it: it is never saved, hurt or in the way.
type Prop struct {
	zone   *Zone
	pos    geom.Vec
	lines  []propLine // from the top
	figure *Figure    // may be nil
	id     packet.EntityID
}

// Figure is a player that stands still.
type Figure struct {
	Look      geom.Look
	Skin      packet.Property // zero for the default one
	Equipment entity.Equipment
	Clicked   func(*Session)
}

// seenProps is the props that a client has been shown.
type seenProps struct {
	sightings  map[*Prop]*sighting
	added      int  // the zone's count at the last look
	figureTeam bool // the client has it
}

type sighting struct {
	listedFor int // ticks with the figure in sight, after which it leaves the tab list
}

// AddProp puts lines at a place, or above a figure that stands there.
func (z *Zone) AddProp(pos geom.Vec, lines []string, figure *Figure) *Prop {
	p := &Prop{zone: z, pos: pos, figure: figure, id: packet.EntityID(z.Level.ReserveID())}
	p.SetLines(lines)
	z.props = append(z.props, p)
	z.propsAdded++
	return p
}

// Remove takes the prop from all clients.
func (p *Prop) Remove() {
	p.zone.props = slices.DeleteFunc(p.zone.props, func(other *Prop) bool { return other == p })
	p.eachViewer(func(s *Session) { s.hideProp(p) })
}

func (p *Prop) eachViewer(visit func(*Session)) {
	for _, s := range p.zone.sessions {
		if s.seenProps.sightings[p] != nil {
			visit(s)
		}
	}
}

// updateProps follows the sending of chunks, since a client drops an entity with its chunk.
func (s *Session) updateProps() {
	z := s.zone
	if len(z.props) == 0 {
		return
	}
	periodic := (s.ticks+int(s.Player.ID))%propPeriod == 0
	if !periodic && s.seenProps.added == z.propsAdded {
		return
	}
	s.seenProps.added = z.propsAdded
	for _, p := range z.props {
		seen := s.seenProps.sightings[p]
		due := p.pos.DistSq(s.Player.Pos) < propRange*propRange && s.view.Has(p.pos.Chunk())
		switch {
		case !due && seen != nil:
			s.hideProp(p)
		case due && seen == nil && s.conn.Out.Load() < conn.SceneryLoad:
			s.showProp(p)
		case seen != nil && periodic:
			s.unlistFigure(p, seen)
		}
	}
}

func (s *Session) showProp(p *Prop) {
	if s.seenProps.sightings == nil {
		s.seenProps.sightings = map[*Prop]*sighting{}
	}
	seen := &sighting{}
	s.seenProps.sightings[p] = seen
	if p.figure != nil {
		s.showFigure(p, seen)
	}
	s.showLines(p)
}

func (s *Session) hideProp(p *Prop) {
	gone := p.lineIDs()
	if p.figure != nil {
		gone = append(gone, p.id)
	}
	s.send(&packet.Destroy{Entities: gone})
	if s.seenProps.sightings[p].listedFor > 0 {
		s.send(p.tabEntry(packet.TabRemove))
	}
	delete(s.seenProps.sightings, p)
}

func (s *Session) hideProps() {
	for _, p := range s.zone.props {
		if s.seenProps.sightings[p] != nil {
			s.hideProp(p)
		}
	}
	s.seenProps.added = -1
}

// clickProp passes over InteractAt, which clients send along with Interact.
func (s *Session) clickProp(use *packet.UseEntity) {
	i := slices.IndexFunc(s.zone.props, func(p *Prop) bool { return p.id == use.Target && p.figure != nil })
	if i < 0 || use.Action == packet.InteractAt {
		return
	}
	p := s.zone.props[i]
	if s.Player.Alive() && s.Player.Pos.DistSq(p.pos) < reach*reach {
		p.figure.Clicked(s)
	}
}

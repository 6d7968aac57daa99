package play

import (
	"strconv"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
	"mc47/internal/score"
	"mc47/internal/text"
)

const (
	maxPropLines = 32
	maxPropLine  = 256 // UTF-16 units

	lineHeight   = 0.25
	nameRise     = 0.5 // of a marker's name, above its feet
	figureHeight = 2.3 // where a player's name would be

	floatingMarker = 0x12 // a stand's flags for no gravity and no box
	allSkinParts   = 0x7F

	// All figures share a name that shows nothing, in a team that hides it and sorts it last.
	figureName, figureTeam = "§r", "~ figures"

	// skinTicks is how long a figure with a skin has to be in front of a player while it is in the
	// tab list. A client looks up the skin there when it first draws the figure.
	skinTicks = 40
)

// propLine is the name of an invisible armour stand.
type propLine struct {
	id    packet.EntityID
	words string
}

// SetLines changes the text. While their number stays, the lines change in place.
func (p *Prop) SetLines(lines []string) {
	lines = lines[:min(len(lines), maxPropLines)]
	if len(lines) != len(p.lines) {
		p.replaceLines(lines)
		return
	}
	for i, words := range lines {
		line := propLine{p.lines[i].id, text.Clip(words, maxPropLine)}
		if line != p.lines[i] {
			p.lines[i] = line
			p.eachViewer(func(s *Session) { s.send(line.description()) })
		}
	}
}

func (p *Prop) replaceLines(lines []string) {
	gone := &packet.Destroy{Entities: p.lineIDs()}
	p.lines = nil
	for _, words := range lines {
		p.lines = append(p.lines, propLine{packet.EntityID(p.zone.Level.ReserveID()), text.Clip(words, maxPropLine)})
	}
	p.eachViewer(func(s *Session) {
		s.send(gone)
		s.showLines(p)
	})
}

func (p *Prop) lineIDs() (ids []packet.EntityID) {
	for _, line := range p.lines {
		ids = append(ids, line.id)
	}
	return ids
}

func (s *Session) showLines(p *Prop) {
	lowest := p.pos.Up(-nameRise)
	if p.figure != nil {
		lowest = lowest.Up(figureHeight)
	}
	for i, line := range p.lines {
		at := lowest.Up(float64(len(p.lines)-1-i) * lineHeight)
		s.send(&packet.SpawnObject{Entity: line.id, Type: entity.StandKind.NetworkType, Fixed: packet.FixedOf(at)})
		s.send(line.description())
	}
}

func (line propLine) description() *packet.Metadata {
	return &packet.Metadata{Entity: line.id, Metadata: []metadata.Entry{
		{Index: metadata.Flags, Type: metadata.Byte, Int: int32(metadata.Invisible)},
		{Index: metadata.CustomName, Type: metadata.String, String: line.words},
		{Index: metadata.NameVisible, Type: metadata.Byte, Int: int32(min(len(line.words), 1))},
		{Index: metadata.StandFlags, Type: metadata.Byte, Int: floatingMarker},
	}}
}

func (p *Prop) uuid() uuid.UUID { return uuid.NewSHA1(uuid.Nil, []byte(strconv.Itoa(int(p.id)))) }

func (p *Prop) tabEntry(action packet.TabAction) *packet.TabList {
	entry := packet.TabEntry{UUID: p.uuid(), Name: figureName}
	if p.figure.Skin.Value != "" {
		entry.Properties = []packet.Property{p.figure.Skin}
	}
	return &packet.TabList{Action: action, Entries: []packet.TabEntry{entry}}
}

func (s *Session) showFigure(p *Prop, seen *sighting) {
	if !s.seenProps.figureTeam {
		s.seenProps.figureTeam = true
		details := affixes("", "")
		details.NameTags = string(score.Never)
		s.send(&packet.Team{Name: figureTeam, Action: packet.CreateTeam, TeamDetails: details, Members: []string{figureName}})
	}
	f := p.figure
	angle := func(degrees float32) int8 { return int8(geom.Floor(float64(degrees * 256 / 360))) }
	s.send(p.tabEntry(packet.TabAdd))
	s.send(&packet.SpawnPlayer{
		Entity: p.id, UUID: p.uuid(), Fixed: packet.FixedOf(p.pos), Angles: packet.Angles{Yaw: angle(f.Look.Yaw), Pitch: angle(f.Look.Pitch)},
		Metadata: []metadata.Entry{{Index: metadata.SkinParts, Type: metadata.Byte, Int: allSkinParts}},
	})
	s.send(&packet.HeadLook{Entity: p.id, HeadYaw: angle(f.Look.Yaw)})
	s.send(&packet.Animation{Entity: p.id, Animation: packet.AnimateSwing}) // which turns its body after its head
	for slot, stack := range f.Equipment {
		if !stack.Empty() {
			s.send(&packet.Equipment{Entity: p.id, Slot: int16(slot), Item: stack})
		}
	}
	if f.Skin.Value == "" {
		s.send(p.tabEntry(packet.TabRemove))
	} else {
		seen.listedFor = skinTicks
	}
}

func (s *Session) unlistFigure(p *Prop, seen *sighting) {
	const withinView = 0.7 // the cosine of an angle
	if seen.listedFor == 0 {
		return
	}
	toward, sight := p.pos.Sub(s.Player.Pos).Normalise(), s.Player.Aim(0, 1)
	if toward.X*sight.X+toward.Y*sight.Y+toward.Z*sight.Z < withinView {
		return
	}
	seen.listedFor -= propPeriod
	if seen.listedFor == 0 {
		s.send(p.tabEntry(packet.TabRemove))
	}
}

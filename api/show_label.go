package api

import (
	"encoding/base64"
	"errors"
	"fmt"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
)

// Label is floating text, or a figure with the text above its head. Players see it within 48 blocks.
// It is not saved, and nothing can hurt or move it. It ends with its world.
type Label struct {
	prop   *play.Prop // nil once it is removed
	remove func()
}

// Skin is the textures property of a player's profile, as Mojang's session server gives it.
type Skin struct {
	// Value is in Base64.
	Value string
	// Signature is Mojang's. Clients show no skin without it.
	Signature string
}

// Figure is a player that stands still, as in a lobby.
type Figure struct {
	// Lines float above its head.
	Lines []string
	// Skin may be empty, for the default one.
	Skin Skin
	// Held and the next four are its equipment.
	Held, Helmet, Chestplate, Leggings, Boots Item
	// Clicked is told of a click on it with either button. It may be nil.
	Clicked func(*Player)
}

// Skin is the player's own, for a [Figure]. It is empty on an offline server.
func (p *Player) Skin() Skin {
	if !p.Online() {
		return Skin{}
	}
	textures := p.session.Skin()
	return Skin{Value: textures.Value, Signature: textures.Signature}
}

func (s Skin) property() (packet.Property, error) {
	const longest = 8192
	for _, part := range []string{s.Value, s.Signature} {
		_, err := base64.StdEncoding.DecodeString(part)
		if err != nil || len(part) > longest {
			return packet.Property{}, fmt.Errorf("a skin's value and signature are up to %d characters of Base64", longest)
		}
	}
	return packet.Property{Name: "textures", Value: s.Value, Signed: s.Signature != "", Signature: s.Signature}, nil
}

// AddText floats up to 32 lines in the air, with the lowest at a location.
func (s *Server) AddText(at Location, lines []string) (*Label, error) {
	err := at.check()
	if err != nil {
		return nil, err
	}
	return at.World.addLabel(at, lines, nil), nil
}

// AddFigure stands a figure at a location. One with a skin has an empty row in a player's
// tab list until the player has looked at it for two seconds, since clients find the skin there.
func (s *Server) AddFigure(at Location, f Figure) (*Label, error) {
	skin, errSkin := f.Skin.property()
	equipment, errItems := convertAll([]Item{f.Held, f.Boots, f.Leggings, f.Chestplate, f.Helmet}, Item.stack)
	err := errors.Join(at.check(), errSkin, errItems)
	if err != nil {
		return nil, err
	}
	clicked := func(session *play.Session) {
		if f.Clicked != nil {
			s.report("a figure", func() { f.Clicked(s.player(session)) })
		}
	}
	figure := &play.Figure{Look: at.look(), Skin: skin, Equipment: entity.Equipment(equipment), Clicked: clicked}
	return at.World.addLabel(at, f.Lines, figure), nil
}

func (w *World) addLabel(at Location, lines []string, figure *play.Figure) *Label {
	label := &Label{prop: w.zone.AddProp(geom.Vec(at.Pos), lines, figure)}
	label.remove = w.scope.Track(func() {
		label.prop.Remove()
		label.prop = nil
	})
	return label
}

// SetLines changes the text.
func (l *Label) SetLines(lines []string) {
	if l.prop != nil {
		l.prop.SetLines(lines)
	}
}

// Remove takes the text, and its figure, out of the world.
func (l *Label) Remove() { l.remove() }

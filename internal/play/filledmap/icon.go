package filledmap

import (
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
)

// The types of icon.
const (
	playerIcon  = 0
	frameIcon   = 1
	distantIcon = 6
)

const (
	// Every packet has all of a map's icons, so they are limited.
	maxIcons       = 128
	maxDecorations = 64

	// In pixels from the centre.
	iconEdge  = 63
	iconRange = 320
)

// icon marks a player who carries the map, a frame that holds it, or one of an item's Decorations.
type icon struct {
	packet.MapIcon
	inRange bool

	of         *entity.Entity // nil for a decoration
	decoration string         // its id
}

// NumberOf is the map that a stack shows, if any.
func NumberOf(stack *item.Stack) (number int16, isMap bool) {
	return stack.Damage, stack.ID == item.FilledMap && stack.Damage >= 0
}

// FramedStack is what an item frame holds.
func FramedStack(frame *entity.Entity) *item.Stack { return frame.Metadata.Item(metadata.FramedStack) }

func (m *Map) shownBy(stack *item.Stack) bool {
	number, isMap := NumberOf(stack)
	return isMap && number == m.number
}

// Carried moves the icons of all who carry the map, in a step of one of them. It returns the number of icons.
func (m *Map) Carried(by *entity.Player, stack *item.Stack) (icons int) {
	m.dropStaleIcons()
	if by.Level.World.Dimension.ID == m.Dimension {
		m.iconOf(&by.Entity)
	}
	for i := range m.icons {
		marked := &m.icons[i]
		if marked.of != nil && marked.of.Player != nil {
			m.place(marked, playerIcon, marked.of.Pos, float64(marked.of.Yaw), by.Level.World.TimeOfDay)
		}
	}
	m.decorate(stack, by.Level.World.TimeOfDay)
	return len(m.icons)
}

// Framed marks a frame that holds the map. It returns the number of icons.
func (m *Map) Framed(frame *entity.Entity) (icons int) {
	m.dropStaleIcons()
	marked := m.iconOf(frame)
	if marked != nil {
		m.place(marked, frameIcon, frame.Hanging.Cell.Corner(), 90*float64(frame.Hanging.Facing), frame.Level.World.TimeOfDay)
	}
	m.decorate(FramedStack(frame), frame.Level.World.TimeOfDay)
	return len(m.icons)
}

// iconOf finds or adds an entity's icon. It is nil if there is no room.
func (m *Map) iconOf(e *entity.Entity) *icon {
	for i := range m.icons {
		if m.icons[i].of == e {
			return &m.icons[i]
		}
	}
	if len(m.icons) == maxIcons {
		return nil
	}
	m.icons = append(m.icons, icon{of: e})
	return &m.icons[len(m.icons)-1]
}

func (m *Map) dropStaleIcons() {
	m.icons = slices.DeleteFunc(m.icons, func(marked icon) bool { return marked.of != nil && !m.heldBy(marked.of) })
}

func (m *Map) heldBy(e *entity.Entity) bool {
	if e.Removed || e.Player == nil {
		return !e.Removed && m.shownBy(FramedStack(e))
	}
	for i := range e.Player.Inventory.Main {
		if m.shownBy(&e.Player.Inventory.Main[i]) {
			return true
		}
	}
	return false
}

// decorate adds the icons that a stack's tag lists, and the map lacks.
func (m *Map) decorate(stack *item.Stack, timeOfDay int64) {
	if stack.Tag == nil || stack.Tag == m.decoratedBy {
		return
	}
	m.decoratedBy = stack.Tag
	listed := nbt.Items[nbt.Compound](stack.Tag.Tree(), "Decorations")
	for _, entry := range listed[:min(len(listed), maxDecorations)] {
		added := icon{decoration: tag.Text(entry, "id")}
		known := slices.ContainsFunc(m.icons, func(other icon) bool { return other.of == nil && other.decoration == added.decoration })
		if known || m.decorations == maxDecorations || len(m.icons) == maxIcons {
			continue
		}
		at := geom.Vec{X: tag.Number[float64](entry, "x"), Z: tag.Number[float64](entry, "z")}
		m.place(&added, tag.Number[uint8](entry, "type")&15, at, tag.Number[float64](entry, "rot"), timeOfDay)
		m.icons = append(m.icons, added)
		m.decorations++
	}
}

func (m *Map) place(marked *icon, kind uint8, at geom.Vec, yaw float64, timeOfDay int64) {
	blocks := float32(int(1) << m.Scale)
	x, z := float32(at.X-float64(m.X))/blocks, float32(at.Z-float64(m.Z))/blocks
	away := max(x, -x, z, -z)
	marked.inRange = away < iconRange
	if away > iconEdge {
		marked.MapIcon = packet.MapIcon{Type: distantIcon, X: onEdge(x), Z: onEdge(z)}
		return
	}
	direction := geom.Trunc((yaw + math.Copysign(8, yaw)) * 16 / 360)
	if m.Dimension < 0 { // it spins
		turn := int(timeOfDay / 10)
		direction = turn * turn * 2654435761 >> 15
	}
	marked.MapIcon = packet.MapIcon{Type: kind, Direction: uint8(direction & 15), X: halfPixels(x), Z: halfPixels(z)}
}

func halfPixels(offset float32) int8 { return int8(geom.Trunc(float64(2*offset) + 0.5)) }

func onEdge(offset float32) int8 {
	switch {
	case offset <= -iconEdge:
		return math.MinInt8
	case offset >= iconEdge:
		return math.MaxInt8
	}
	return halfPixels(offset)
}

package play

import (
	"time"

	"mc47/internal/item"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/play/filledmap"
	"mc47/internal/text"
)

// The prices of maps, which the packet of the step pays.
const (
	perColumnDrawn = 20 * time.Nanosecond
	perIcon        = 100 * time.Nanosecond
	perPixelSent   = 30 * time.Nanosecond // for compressing it
)

const (
	// pixelsPerStep are sent to one player, or up to a map more. The rest waits for its next step.
	pixelsPerStep = 4 << 14
	// lostMapScale is that of the map which takes the place of one without data.
	lostMapScale = 3
)

// updateMaps ends a player step. All maps are the main realm's, since players carry their numbers from realm to realm.
func (s *Session) updateMaps() {
	switch {
	case !s.Player.Inventory.MayHaveMaps:
	case s.ownsMaps():
		s.showCarriedMaps()
	default:
		s.Player.Inventory.MayHaveMaps = false // so that many steps ask only once
		s.Realm().Later(func(*Game) { s.showCarriedMaps() })
	}
}

func (s *Session) ownsMaps() bool { return s.Realm() == s.game.Main() }

// showCarriedMaps draws the held map, and sends the client the news of all that it carries.
func (s *Session) showCarriedMaps() {
	carried := &s.Player.Inventory
	carried.MayHaveMaps = false
	var found [len(carried.Main)]*filledmap.Map
	for slot := range carried.Main {
		_, isMap := filledmap.NumberOf(&carried.Main[slot])
		if isMap {
			carried.MayHaveMaps = true
			found[slot] = s.carryMap(&carried.Main[slot], slot == carried.Selected)
		}
	}
	pixels := 0
	for _, m := range found {
		if m != nil && pixels < pixelsPerStep {
			pixels += s.sendMap(m)
		}
	}
	s.Realm().meter.aftermath.time += times(pixels, perPixelSent)
}

// carryMap is nil for a map that is not in memory.
func (s *Session) carryMap(stack *item.Stack, held bool) *filledmap.Map {
	r, maps := s.Realm(), s.game.maps
	if !s.ownsMaps() { // its ground is not the one that they show
		return maps.Get(stack.Damage)
	}
	if !maps.Exists(stack.Damage) {
		number, made := maps.Make(s.Player.UUID, filledmap.AreaAround(r.Spawn.Corner(), s.zone.World.Dimension.ID, lostMapScale))
		if !made {
			return nil
		}
		stack.Damage = number
	}
	m := maps.Get(stack.Damage)
	if m == nil {
		return nil
	}
	r.meter.aftermath.time += times(m.Carried(s.Player, stack), perIcon)
	if held {
		r.meter.aftermath.time += times(maps.Draw(m, s.Player), perColumnDrawn)
	}
	return m
}

// sendMap returns the number of pixels that it has sent. They wait for a client that is behind.
func (s *Session) sendMap(m *filledmap.Map) (pixels int) {
	update := &s.game.spareMap
	if s.conn.Out.Load() >= conn.SceneryLoad || !m.Update(s.Player, update) {
		return 0
	}
	s.send(update)
	return len(update.Colors)
}

// mapRefusal says why the player cannot make a map now, or is "".
func (s *Session) mapRefusal() string {
	if !s.ownsMaps() {
		return "Maps can be made only in the main world"
	}
	return s.game.maps.Refusal(s.Player.UUID)
}

func (c client) MakeMap() (number int16, made bool) {
	refusal := c.mapRefusal()
	if refusal != "" {
		c.tellAt(positionHotbar, packet.ChatOf(text.Of(refusal)))
		c.windows.SendInventory()
		return 0, false
	}
	return c.game.maps.Make(c.Player.UUID, filledmap.AreaAround(c.Player.Pos, c.zone.World.Dimension.ID, 0))
}

func (c client) MayEnlargeMap(number int16) bool {
	if c.mapRefusal() != "" {
		return false
	}
	area := c.game.maps.AreaOf(number)
	return area != nil && area.Scale < filledmap.MaxScale
}

func (c client) EnlargeMap(number int16) int16 {
	if !c.MayEnlargeMap(number) {
		return number
	}
	enlarged, _ := c.game.maps.Make(c.Player.UUID, c.game.maps.AreaOf(number).Enlarged())
	return enlarged
}

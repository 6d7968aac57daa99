package watch

import (
	"errors"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

const (
	nether, overworld, end = -1, 0, 1

	hardcoreBit = 8
	hotbarSlots = 9
)

// game is what a client knows from S01 on.
type game struct {
	self      packet.EntityID
	dimension int32
	hardcore  bool
	dead      bool
	inCredits bool

	entities   map[packet.EntityID]*entity.Kind
	terrain    terrain
	window     window // the one in use
	scoreboard scoreboard
	body       body
}

func (w *Watcher) fromServer(p packet.Packet) {
	w.checkTexts(p)
	switch p := p.(type) {
	case *packet.JoinGame:
		w.join(p)
	case *packet.PlayCompression:
		w.compress(p.Threshold)
	case *packet.TabList:
		w.tabList(p)
	default:
		if w.game != nil {
			w.inGame(p)
		} else if needsGame(p) {
			w.find(BeforeJoin, Throws, "it comes before S01")
		}
	}
}

func needsGame(p packet.Packet) bool {
	switch p := p.(type) {
	case *packet.KeepAlive, *packet.Message, *packet.Completions, *packet.Disconnect,
		*packet.Title, *packet.TabHeader, *packet.ResourcePack:
		return false
	case *packet.ServerPayload:
		return p.Channel == "MC|Brand" || p.Channel == "MC|BOpen"
	case *packet.Statistics:
		return len(p.Entries) > 0
	case *packet.Destroy:
		return len(p.Entities) > 0
	case *packet.HeldSlot:
		return p.Slot >= 0 && p.Slot < hotbarSlots
	}
	return true
}

func (w *Watcher) inGame(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Respawn:
		w.respawn(p)
	case *packet.Health:
		w.game.dead = p.Health <= 0
	case *packet.GameState:
		const rollCredits = 4
		w.game.inCredits = w.game.inCredits || p.Reason == rollCredits
	case *packet.Map:
		w.checkMap(p)
	case *packet.ServerPayload:
		w.checkBrand(p.Payload)
	default:
		w.game.body.hear(p, w.game.self)
		w.followSpawns(p)
		w.checkEntity(p)
		w.followTerrain(p)
		w.followWindows(p)
		w.followScoreboard(p)
	}
}

func (w *Watcher) checkDimension(dimension int32) {
	if dimension < nether || dimension > end {
		w.find(UnknownDimension, Throws, "dimension %d", dimension)
	}
}

// join goes on even in an unknown dimension, so that one fault is not reported in every later packet.
func (w *Watcher) join(p *packet.JoinGame) {
	w.checkDimension(int32(p.Dimension))
	w.game = &game{self: p.Entity, hardcore: p.Gamemode&hardcoreBit != 0, window: inventory, scoreboard: newScoreboard()}
	w.game.enter(int32(p.Dimension))
}

func (w *Watcher) respawn(p *packet.Respawn) {
	w.checkDimension(p.Dimension)
	g := w.game
	if p.Dimension != g.dimension {
		g.enter(p.Dimension)
	}
	g.dead, g.inCredits, g.window = false, false, inventory
	g.body = body{mayFly: g.body.mayFly}
}

func (g *game) enter(dimension int32) {
	g.dimension = dimension
	g.entities = map[packet.EntityID]*entity.Kind{g.self: playerKind}
	g.terrain = terrain{}
}

func (w *Watcher) tabList(p *packet.TabList) {
	for _, entry := range p.Entries {
		if entry.HasDisplayName {
			w.checkFormat(entry.DisplayName, Crashes)
		}
		switch p.Action {
		case packet.TabAdd:
			w.listed[entry.UUID] = true
		case packet.TabRemove:
			delete(w.listed, entry.UUID)
		}
	}
}

func (w *Watcher) checkMap(p *packet.Map) {
	const side, colors = 128, 144
	columns, rows := int(p.Columns), int(p.Rows)
	pixels := columns * rows
	if pixels == 0 {
		return
	}
	if len(p.Colors) < pixels {
		w.find(MapPixels, Throws, "%d colours for %d by %d pixels", len(p.Colors), columns, rows)
		return
	}
	last := int(p.Column) + columns - 1 + side*(int(p.Row)+rows-1)
	if last >= side*side {
		w.find(MapPixels, Throws, "%d by %d pixels from column %d, row %d go past the end", columns, rows, p.Column, p.Row)
	}
	for _, color := range p.Colors[:pixels] {
		if color >= colors {
			w.find(MapPixels, Throws, "the colour %d", color)
		}
	}
}

func (w *Watcher) checkBrand(p packet.Payload) {
	if p.Channel != "MC|Brand" {
		return
	}
	c := wire.Vanilla.Reader(p.Data)
	c.String(new(string), wire.MaxString)
	if c.Err() != nil {
		w.find(BadBrand, Throws, "it does not start with a string: %v", c.Err())
	}
}

func (w *Watcher) checkTexts(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Message:
		w.checkText(p.Message, Throws)
	case *packet.TabHeader:
		w.checkText(p.Header, Disconnects)
		w.checkText(p.Footer, Disconnects)
	case *packet.Title:
		w.checkFormat(p.Text, Throws)
	case *packet.Disconnect:
		w.checkFormat(p.Reason, Crashes)
	case *packet.Sign:
		for _, line := range [...]packet.Chat{p.Line1, p.Line2, p.Line3, p.Line4} {
			w.checkFormat(line, Crashes)
		}
	}
}

// checkText is checkFormat where there has to be a component.
func (w *Watcher) checkText(chat packet.Chat, effect Effect) {
	_, err := chat.Component()
	if errors.Is(err, text.ErrNone) {
		w.find(NoText, effect, "%.20q holds no component", strings.TrimSpace(string(chat)))
	}
	w.checkFormat(chat, effect)
}

func (w *Watcher) checkFormat(chat packet.Chat, effect Effect) {
	component, _ := chat.Component() // the decoder has checked it
	err := component.CheckFormats()
	if err != nil {
		w.find(BadFormat, effect, "%v", err)
	}
}

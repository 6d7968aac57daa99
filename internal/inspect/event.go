package inspect

import (
	"encoding/json"
	"fmt"
	"math"
	"time"

	"mc47/internal/geom"
	"mc47/internal/play"
)

const (
	kindRollback = "rollback"
	kindHit      = "hit"
	kindRefused  = "refused"
	kindChat     = "chat"
)

const onlyReported = " It was only reported."

// event is a line of the feed. It is put into words only when it is sent, and
// holds no session, since that belongs to the game's goroutine.
type event struct {
	kind, who, whom string
	ofPair          bool
	id              int64 // counts up from the server's start
	tick            int
	time            int64 // Unix milliseconds

	rollback play.Rollback
	hit      play.Hit
	said     string
}

func (in *Inspector) noteRollback(rollback *play.Rollback) {
	r := *rollback
	who := r.Session.Player.Name
	r.Session = nil
	in.note(event{kind: kindRollback, who: who, rollback: r})
}

func (in *Inspector) noteHit(hit *play.Hit) {
	h := *hit
	if h.Target == nil { // a body whose player has left or respawned
		return
	}
	kind, who, whom := kindHit, h.Attacker.Player.Name, h.Target.Player.Name
	h.Attacker, h.Target = nil, nil
	if h.Refusal != "" {
		kind = kindRefused
	}
	in.note(event{kind: kind, who: who, whom: whom, hit: h})
}

func (in *Inspector) noteChat(e *play.ChatEvent) {
	in.note(event{kind: kindChat, who: e.Session.Player.Name, said: e.Text})
}

func (in *Inspector) note(e event) {
	streams, kept := in.current(), e.kind == kindRollback || e.kind == kindRefused
	if len(streams) == 0 && !kept {
		return
	}
	in.noting.Lock()
	defer in.noting.Unlock()
	in.noted++
	e.id, e.tick, e.time = in.noted, in.game.Ticks(), time.Now().UnixMilli()
	if kept {
		in.history.keep(e)
	}
	for _, s := range streams {
		s.note(e)
	}
}

func (e event) MarshalJSON() ([]byte, error) {
	text := e.said
	switch e.kind {
	case kindRollback:
		text = explainRollback(e.rollback)
	case kindHit, kindRefused:
		text = explainHit(e.hit, e.whom)
	}
	return json.Marshal(struct {
		ID     int64  `json:"id"`
		Tick   int    `json:"tick"`
		Time   int64  `json:"time"`
		Kind   string `json:"kind"`
		Who    string `json:"who"`
		Whom   string `json:"whom,omitzero"`
		Text   string `json:"text"`
		OfPair bool   `json:"ofPair,omitzero"`
	}{e.id, e.tick, e.time, e.kind, e.who, e.whom, text, e.ofPair})
}

func explainRollback(r play.Rollback) string {
	rule := string(r.Rule)
	if r.Unit != "" {
		rule += fmt.Sprintf(" (%.4g %s; the limit is %.4g)", r.Measured, r.Unit, r.Limit)
	}
	text := fmt.Sprintf("%s: claimed %s, %.2f blocks from %s.",
		rule, spell("%.2f", r.Claimed), tame(math.Sqrt(r.Claimed.DistSq(r.From))), spell("%.2f", r.From))
	if r.Nearest != r.From {
		text += " The nearest legal move ends at " + spell("%.3f", r.Nearest) + "."
	}
	if r.Waived {
		text += onlyReported
	}
	return text
}

func explainHit(h play.Hit, whom string) string {
	text := "attacked " + whom
	if h.Reach > 0 { // some refusals come before any measuring
		text += fmt.Sprintf(" at %.2f blocks (reach %.3g, rewind %v)", h.Distance, h.Reach, tickLength*time.Duration(h.Rewind))
	}
	switch {
	case h.Waived:
		return text + ": " + string(h.Refusal) + "." + onlyReported
	case h.Refusal != "":
		return text + ": " + string(h.Refusal) + "."
	case h.Harmless != "":
		return text + ". It did no harm: " + string(h.Harmless) + "."
	case h.Velocity == geom.Vec{}:
		return text + ". No velocity was sent."
	}
	return text + ". Velocity sent: " + spell("%.3f", h.Velocity) + "."
}

func spell(format string, v geom.Vec) string {
	return fmt.Sprintf("("+format+", "+format+", "+format+")", tame(v.X), tame(v.Y), tame(v.Z))
}

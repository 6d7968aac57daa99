package judge

import (
	"fmt"
	"math"
	"slices"
	"time"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// question is a teleport or a transaction that awaits its answer. A client
// answers both in the order of its ticks, so the answer shows that it has
// applied all that was sent before.
type question struct {
	packet    packet.Packet
	sentAt    time.Duration
	posted    int   // how many packets the follower had been posted, this one included
	overtaken bool  // a later one has been answered
	instead   fault // the first leap that came in place of a teleport's answer, if any did
}

// questions is what the client owes.
type questions struct {
	open   []question
	tokens []*packet.KeepAlive // which are echoed out of turn

	greetingDue     bool
	settings, brand bool
}

func (j *Judge) ask(at time.Duration, p packet.Packet) {
	if _, ok := p.(*packet.Teleport); ok {
		j.follower.post(p)
	}
	j.questions.open = append(j.questions.open, question{packet: p, sentAt: at, posted: len(j.follower.posted)})
}

// answered closes an open question.
func (j *Judge) answered(at time.Duration, i int) question {
	q := j.questions.open[i]
	fault := ""
	if j.tick.phase != clicking {
		fault = fmt.Sprintf("the answer to S%02X comes between a C0B and its move", q.packet.ID())
	}
	if q.overtaken {
		fault = fmt.Sprintf("S%02X is answered after a packet that was sent later", q.packet.ID())
	}
	j.judge(&j.rules.order, fault)
	j.pace.note(exchange{asked: q.sentAt, answered: at, ticks: j.ticks})
	for earlier := range i {
		j.questions.open[earlier].overtaken = true
	}
	j.questions.open = slices.Delete(j.questions.open, i, i+1)
	return q
}

func (j *Judge) transactionAnswer(at time.Duration, p *packet.ClientTransaction) {
	i := slices.IndexFunc(j.questions.open, func(q question) bool {
		asked, ok := q.packet.(*packet.ServerTransaction)
		return ok && asked.Window == p.Window && asked.Action == p.Action
	})
	fault := ""
	if i < 0 {
		fault = fmt.Sprintf("C0F for window %d, number %d, where no answer is due", p.Window, p.Action)
	} else {
		j.follower.confirm(j.answered(at, i).posted)
	}
	if i >= 0 && !p.Accepted {
		fault = fmt.Sprintf("C0F for number %d has accepted false", p.Action)
	}
	j.judge(&j.rules.transaction, fault)
}

func (j *Judge) keepAliveAnswer(p *packet.KeepAlive) {
	i := j.questions.keepAlive(p.Token)
	switch {
	case i >= 0:
		j.questions.tokens = slices.Delete(j.questions.tokens, i, i+1)
		j.judge(&j.rules.keepAlive, "")
	case p.Token != 0: // the loading screen sends 0 unasked
		j.judge(&j.rules.keepAlive, fmt.Sprintf("C00 has the id %d, for which no answer is due", p.Token))
	}
}

// keepAlive finds the unanswered one with a token.
func (q *questions) keepAlive(token int32) int {
	return slices.IndexFunc(q.tokens, func(p *packet.KeepAlive) bool { return p.Token == token })
}

// teleportAnswer judges a move that answers a teleport, and reports whether it
// does. Nothing marks an answer, and ticks from before the teleport may still
// be arriving: a wrong answer is a move to about the right place that no keys
// lead to.
func (j *Judge) teleportAnswer(at time.Duration, m *packet.Move) bool {
	for i, q := range j.questions.open {
		t, ok := q.packet.(*packet.Teleport)
		if !ok || !m.HasPos {
			continue
		}
		want := &packet.Move{HasPos: true, HasLook: true}
		want.Vec, want.Look = t.From(j.where.pos, j.where.look)
		switch {
		case j.rightPlace(t, want.Vec, m.Vec) && m.HasLook && j.rightLook(t, want.Look, m.Look) && !m.OnGround:
			j.judge(&j.rules.teleport, "")
		case j.where.placed && j.follower.explains(j.sighting(m)):
			continue
		case nearEnough(m.Vec, want.Vec):
			j.blame(&j.rules.teleport, j.wrongAnswer(m, want))
		default:
			if q.instead.text == "" && m.HasLook && m.DistSq(j.where.pos) > 1 {
				j.questions.open[i].instead = j.wrongAnswer(m, want)
			}
			continue
		}
		j.arrive(j.answered(at, i), m)
		return true
	}
	return false
}

// nearEnough tells an answer from a stray tick. It allows for one at the height of the eyes.
func nearEnough(got, want geom.Vec) bool {
	gap := got.Sub(want)
	return math.Hypot(gap.X, gap.Z) <= 1 && math.Abs(gap.Y) <= 2
}

func (j *Judge) wrongAnswer(got, want *packet.Move) fault {
	const confirms = 0.5 // blocks; until then vanilla ignores every move
	gap := math.Sqrt(got.DistSq(want.Vec))
	return fault{
		text: fmt.Sprintf("%s where %s is due", spellMove(got), spellMove(want)),
		line: j.line, gap: max(gap, noticeable), breaks: gap >= confirms,
	}
}

func (j *Judge) arrive(q question, m *packet.Move) {
	j.follower.arrive(q.posted, m.Vec)
	if !j.where.placed {
		j.follower.begin(j.where.onGround, j.told)
	}
	j.where.placed, j.where.pos, j.where.exact = true, m.Vec, true
	if m.HasLook {
		j.where.look = m.Look
	}
}

// rightPlace allows a relative part the distance that a player may have moved unreported.
func (j *Judge) rightPlace(t *packet.Teleport, want, got geom.Vec) bool {
	gap, unreported := got.Sub(want), 0.0
	for axis, d := range [...]float64{gap.X, gap.Y, gap.Z} {
		if t.Flags&(packet.RelativeX<<axis) != 0 && !j.where.exact {
			unreported += d * d
		} else if math.Abs(d) > j.tolerance {
			return false
		}
	}
	// The last answer and the player may lie on opposite sides of the last report.
	return unreported <= 4*client.MoveThresholdSq
}

// rightLook cannot ask a relative angle to be exact, since the mouse moves
// between ticks. It must be neither ignored nor taken as absolute.
func (j *Judge) rightLook(t *packet.Teleport, want, got geom.Look) bool {
	right := func(relative packet.Relative, want, got, sent, before float32) bool {
		return got == want || t.Flags&relative != 0 && (sent == 0 || got != sent && got != before)
	}
	return right(packet.RelativeYaw, want.Yaw, got.Yaw, t.Yaw, j.where.look.Yaw) &&
		right(packet.RelativePitch, want.Pitch, got.Pitch, t.Pitch, j.where.look.Pitch)
}

// countUnanswered counts what vanilla would wait for: it holds the player still, locks the window, or times out.
func (j *Judge) countUnanswered(r *rules) {
	missing := func(asked packet.Packet, format string, arguments ...any) fault {
		return fault{text: fmt.Sprintf(format, arguments...), line: j.lines[asked], breaks: true}
	}
	for _, each := range j.questions.open {
		switch p := each.packet.(type) {
		case *packet.Teleport:
			f := missing(p, "no answer to S08 %s with flags %d, where a C06 is due", spellVec(p.Vec), p.Flags)
			if each.instead.text != "" {
				f = each.instead
				f.text += fmt.Sprintf(", for S08 %s with flags %d", spellVec(p.Vec), p.Flags)
			}
			r.teleport.count(f)
		case *packet.ServerTransaction:
			r.transaction.count(missing(p, "no answer to S32 number %d, where a C0F with that number is due", p.Action))
		}
	}
	for _, p := range j.questions.tokens {
		r.keepAlive.count(missing(p, "no answer to S00 with the id %d, where a C00 with that id is due", p.Token))
	}
}

func (q *questions) greetingResult() report.Result {
	const name, both = "join-reply", "C15 and MC|Brand"
	observed := both
	switch {
	case !q.greetingDue:
		return report.Skip(name, "the join was not seen")
	case !q.settings && !q.brand:
		observed = "neither"
	case !q.settings:
		observed = "no C15"
	case !q.brand:
		observed = "no MC|Brand"
	}
	return report.Check(name, observed == both, both, observed)
}

// Package judge tells whether a client behaves as the vanilla 1.8.9 client does.
//
// A Judge only watches: it is told both directions of a connection, live or
// from a capture. An Exam is the server's side of a game that gives each rule
// something to judge, and a Host puts an Exam, or the survival scene, on a port.
//
// No rule depends on when a packet arrives. Each move stands for one tick of
// the client, and the client's answers show which packets it had by then.
package judge

import (
	"fmt"
	"math"
	"time"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// Judge watches one connection.
type Judge struct {
	// mirror is given all that the server sends, for its world and inventory.
	mirror *client.Client
	told   client.Reported
	flying bool      // as the client has told
	tick   tickSoFar // since its last move
	where  whereabouts
	ticks  int // moves so far, apart from the answers to teleports

	follower  follower
	questions questions
	pace      pace
	rules     rules

	tolerance float64
	terrain   string                // what the player has been put on, if it is not flat ground
	line      int                   // in the session, of the client's packet in hand; 0 if there is none
	lines     map[packet.Packet]int // of the server's packets
}

// whereabouts is what the client last said of itself, in a tick or an answer.
type whereabouts struct {
	placed   bool // it has answered a teleport
	pos      geom.Vec
	exact    bool // no tick has passed since without a position
	look     geom.Look
	onGround bool
}

// New returns a judge for a client that has just logged in.
// Each position may be off by the tolerance, in blocks.
func New(tolerance float64) *Judge { return newJudge(client.New(), tolerance) }

func newJudge(mirror *client.Client, tolerance float64) *Judge {
	return &Judge{
		mirror: mirror, follower: follower{mirror: mirror}, rules: newRules(),
		tolerance: max(tolerance, Exact), lines: map[packet.Packet]int{},
	}
}

// Resume returns a judge for a client that is in the same state as a model, which the judge takes over.
func Resume(model *client.Client) *Judge {
	j := newJudge(model, Exact)
	j.told, j.flying = model.Reported, model.Player.Flying
	j.where = whereabouts{placed: true, pos: model.Player.Pos, exact: true, look: model.Player.Look}
	j.follower.guesses = []guess{{Player: model.Player}}
	return j
}

// Sent notes a packet of the server, at a time no later than it was written.
func (j *Judge) Sent(at time.Duration, p packet.Packet) error {
	answers, err := j.mirror.Receive(p)
	if err != nil {
		return err
	}
	switch p := p.(type) {
	case *packet.JoinGame:
		j.questions.greetingDue = true
		j.follower.guesses = []guess{{Player: j.mirror.Player}}
	case *packet.KeepAlive:
		j.questions.tokens = append(j.questions.tokens, p)
	case *packet.Teleport:
		j.ask(at, p)
	case *packet.ServerTransaction:
		if len(answers) > 0 {
			j.ask(at, p)
		}
	case *packet.Velocity, *packet.Metadata, *packet.Attributes, *packet.AddEffect, *packet.RemoveEffect,
		*packet.Health, *packet.ServerAbilities:
		j.follower.post(p)
	}
	return nil
}

// Received notes a packet of the client, at a time no earlier than it was read.
func (j *Judge) Received(at time.Duration, p packet.Packet) {
	switch p := p.(type) {
	case *packet.Move:
		j.move(at, p)
	case *packet.ClientTransaction:
		j.transactionAnswer(at, p)
	case *packet.KeepAlive:
		j.keepAliveAnswer(p)
	case *packet.Settings:
		j.questions.settings = true
	case *packet.ClientPayload:
		j.questions.brand = j.questions.brand || p.Channel == "MC|Brand"
	case *packet.EntityAction:
		j.action(p)
	case *packet.ClientAbilities:
		j.flying = p.Flags&packet.AbilityFlying != 0
	case *packet.Swing, *packet.UseEntity, *packet.Dig, *packet.Place, *packet.SelectSlot:
		j.click(p)
	}
}

func (j *Judge) move(at time.Duration, m *packet.Move) {
	if err := client.Usable(&physics.Player{Body: physics.Body{Pos: m.Vec, Look: m.Look}}); err != nil {
		j.blame(&j.rules.inputs, fault{text: err.Error(), gap: math.MaxFloat64})
		return
	}
	if j.teleportAnswer(at, m) {
		return
	}
	j.ticks++
	if j.where.placed {
		j.checkForm(m)
		j.checkReminder(m)
		j.checkMotion(m)
	}
	j.told.Note(m)
	if m.HasPos {
		j.where.pos = m.Vec
	}
	j.where.exact, j.where.look, j.where.onGround = m.HasPos, j.told.Look, m.OnGround
	j.endTick()
}

// judge counts one case of a rule, which is broken if there is a fault. It is one that a server plays on with.
func (j *Judge) judge(r *rule, text string) {
	if text == "" {
		r.cases++
		return
	}
	j.blame(r, fault{text: text, gap: noticeable})
}

// blame counts a fault in the client's packet in hand.
func (j *Judge) blame(r *rule, f fault) {
	f.text, f.line = fmt.Sprintf("tick %d%s: %s", j.ticks, j.terrain, f.text), j.line
	r.count(f)
}

// Results is the verdict so far. What is still unanswered counts as broken.
func (j *Judge) Results() []report.Result {
	r := j.rules.clone()
	j.countUnanswered(&r)
	return []report.Result{
		j.questions.greetingResult(),
		j.pace.result(),
		r.form.result(), r.reminder.result(), r.actions.result(), r.order.result(),
		r.teleport.result(), r.transaction.result(), r.keepAlive.result(),
		j.knockbackResult(),
		r.ground.result(), r.inputs.result(),
	}
}

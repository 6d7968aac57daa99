package judge

import (
	"fmt"
	"slices"

	"mc47/internal/conform/report"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// maxFaults is how many faults of a rule are spelt out.
const maxFaults = 3

// noticeable is the gap that a fault without one is ranked as: above rounding, and below a wrong speed.
const noticeable = 0.001

// fault is one case in which a rule broke.
type fault struct {
	text   string
	line   int     // in the session, or 0
	gap    float64 // in blocks
	breaks bool    // a vanilla server would not play on
}

func (f fault) String() string {
	if f.line == 0 {
		return f.text
	}
	return fmt.Sprintf("line %d, %s", f.line, f.text)
}

func (f fault) worseThan(other fault) bool {
	if f.breaks != other.breaks {
		return f.breaks
	}
	return f.gap > other.gap
}

// rule counts the cases in which one rule held or broke.
type rule struct {
	name, expected string
	unit           string // what a case is
	vital          bool   // some faults are more than differences

	cases, broken int
	undecided     int
	faults        []fault // the worst, in order
}

type rules struct {
	form, reminder, actions, order, teleport, transaction, keepAlive, ground, inputs rule

	knockback rule // only its faults: the follower counts the cases
}

func newRules() rules {
	return rules{
		form:        rule{name: "move-form", unit: "moves", expected: "a position past 0.03 and a look on change"},
		reminder:    rule{name: "position-reminder", unit: "reminders", expected: "a position after 20 moves without"},
		actions:     rule{name: "action-on-change", unit: "C0B", expected: "sprint and sneak sent only on change"},
		order:       rule{name: "packet-order", unit: "ticks and answers", expected: "clicks, sprint, sneak, move, and answers in turn"},
		teleport:    rule{name: "teleport-reply", vital: true, unit: "teleports", expected: "the exact C06, off the ground"},
		transaction: rule{name: "transaction-reply", vital: true, unit: "transactions", expected: "one C0F for each rejection in window 0"},
		keepAlive:   rule{name: "keep-alive", vital: true, unit: "keep-alives", expected: "each echoed once"},
		ground:      rule{name: "ground-flag", unit: "moves", expected: "the flag that the move gives"},
		inputs:      rule{name: "explained-by-keys", unit: "moves", expected: "keys that give each position"},
	}
}

// clone returns a copy that may be counted on.
func (r rules) clone() rules {
	for _, each := range [...]*rule{&r.teleport, &r.transaction, &r.keepAlive} {
		each.faults = slices.Clone(each.faults)
	}
	return r
}

func (r *rule) count(f fault) {
	r.cases++
	r.broken++
	place := slices.IndexFunc(r.faults, f.worseThan)
	if place < 0 {
		place = len(r.faults)
	}
	r.faults = slices.Insert(r.faults, place, f)
	r.faults = r.faults[:min(len(r.faults), maxFaults)]
}

func (r *rule) result() report.Result {
	if r.cases == 0 {
		return report.Skip(r.name, "there were no "+r.unit+" to judge")
	}
	observed := fmt.Sprintf("%d of %d %s right", r.cases-r.broken, r.cases, r.unit)
	if r.undecided > 0 {
		observed += fmt.Sprintf(", and %d undecided", r.undecided)
	}
	result := report.Check(r.name, r.broken == 0, r.expected, observed)
	if r.vital && r.broken == 0 {
		result.Severity = report.Breaks
	}
	return r.explain(result)
}

// explain adds the faults to a result that has failed.
func (r *rule) explain(result report.Result) report.Result {
	if result.Status != report.Failed || len(r.faults) == 0 {
		return result
	}
	worst := r.faults[0]
	result.Line, result.Weight = worst.line, worst.gap
	if worst.breaks {
		result.Severity = report.Breaks
	}
	for _, f := range r.faults {
		result.Detail = append(result.Detail, f.String())
	}
	return result
}

func spellVec(v geom.Vec) string { return fmt.Sprintf("(%v, %v, %v)", v.X, v.Y, v.Z) }

func spellMove(m *packet.Move) string {
	text := fmt.Sprintf("C%02X", m.ID())
	if m.HasPos {
		text += " " + spellVec(m.Vec)
	}
	if m.HasLook {
		text += fmt.Sprintf(" yaw %v pitch %v", m.Yaw, m.Pitch)
	}
	return fmt.Sprintf("%s onGround %v", text, m.OnGround)
}

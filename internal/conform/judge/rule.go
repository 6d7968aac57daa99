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

// rule counts the cases in which one rule held or broke.
type rule struct {
	name, expected string
	unit           string // what a case is

	cases, broken int
	undecided     int
	faults        []string
}

type rules struct {
	form, reminder, actions, order, teleport, transaction, keepAlive, ground, inputs rule
}

func newRules() rules {
	return rules{
		form:        rule{name: "move-form", unit: "moves", expected: "a position past 0.03 and a look on change"},
		reminder:    rule{name: "position-reminder", unit: "reminders", expected: "a position after 20 moves without"},
		actions:     rule{name: "action-on-change", unit: "C0B", expected: "sprint and sneak sent only on change"},
		order:       rule{name: "packet-order", unit: "ticks and answers", expected: "clicks, sprint, sneak, move, and answers in turn"},
		teleport:    rule{name: "teleport-reply", unit: "teleports", expected: "the exact C06, off the ground"},
		transaction: rule{name: "transaction-reply", unit: "transactions", expected: "one C0F for each rejection in window 0"},
		keepAlive:   rule{name: "keep-alive", unit: "keep-alives", expected: "each echoed once"},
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

func (r *rule) count(fault string) {
	r.cases++
	if fault == "" {
		return
	}
	r.broken++
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, fault)
	}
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
	result.Detail = r.faults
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

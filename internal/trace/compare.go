package trace

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/net/packet"
)

// TabList is one receiver's tab list: the game mode of each player in it.
type TabList map[string]Value

// Apply follows a packet, and reports whether it belongs in a trace. All do but
// the S38 entries that change nothing, or only a latency.
func (t TabList) Apply(p Packet) bool {
	if p.Kind != "S38" {
		return true
	}
	entity, _ := p.Fields.Get("entity")
	action, _ := p.Fields.Get("action")
	gamemode, _ := p.Fields.Get("gamemode")
	name := subjectName(entity)
	before, listed := t[name]
	switch {
	case action == spellInt(packet.TabDisplayName):
		return true
	case action == spellInt(packet.TabRemove):
		delete(t, name)
		return listed
	case action == spellInt(packet.TabAdd), action == spellInt(packet.TabGameMode) && listed:
		t[name] = gamemode
		return !equal(before, gamemode)
	default:
		return false
	}
}

// Select returns the part of a packet that a step compares, if there is any.
func (h *Header) Select(step *Step, p Packet) (_ Packet, compared bool) {
	ignored := func(what string) bool { return slices.Contains(h.Ignore, what) || slices.Contains(step.Ignore, what) }
	if step.Unchecked || !slices.Contains(h.Compare, p.Kind) || ignored(p.Kind) {
		return Packet{}, false
	}
	if ignored(p.Kind + ".hex") { // the whole payload, however it is spelled
		return Packet{Kind: p.Kind}, true
	}
	p.Fields = p.Fields.without(func(field string) bool { return ignored(p.Kind + "." + field) })
	v, _ := p.Fields.Get("metadata")
	entries, hasMetadata := v.(Object)
	if !hasMetadata {
		return p, true
	}
	entries = entries.without(func(index string) bool {
		return !slices.ContainsFunc(h.Metadata, func(kept int) bool { return strconv.Itoa(kept) == index })
	})
	p.Fields.Set("metadata", entries)
	return p, len(entries) > 0 || p.Kind != "S1C"
}

// Difference is where one receiver's packets about one subject are not as expected.
type Difference struct {
	Receiver, Subject string
	Expected, Got     []Packet
}

// Compare lists the differences, by receiver and subject. Order counts only
// among the packets about one subject: an entity, else a block, else the receiver.
func Compare(expected, got map[string][]Packet) (differences []Difference) {
	for _, receiver := range keysOfBoth(expected, got) {
		want, have := bySubject(receiver, expected[receiver]), bySubject(receiver, got[receiver])
		for _, subject := range keysOfBoth(want, have) {
			if !slices.EqualFunc(want[subject], have[subject], Packet.Equal) {
				differences = append(differences, Difference{receiver, subject, want[subject], have[subject]})
			}
		}
	}
	return differences
}

func keysOfBoth(a, b map[string][]Packet) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

func bySubject(receiver string, packets []Packet) map[string][]Packet {
	groups := map[string][]Packet{}
	for _, p := range packets {
		subject := receiver
		entity, _ := p.Fields.Get("entity")
		pos, _ := p.Fields.Get("pos")
		if entity != nil {
			subject = subjectName(entity)
		} else if pos != nil {
			subject = subjectName(pos)
		}
		groups[subject] = append(groups[subject], p)
	}
	return groups
}

// subjectName is a name as it is, a raw id in digits, and a block as x,y,z.
func subjectName(v Value) string {
	name, isName := v.(string)
	if isName {
		return name
	}
	return strings.Trim(show(v), "[]")
}

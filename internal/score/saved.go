package score

import (
	"slices"
	"strconv"

	"mc47/internal/nbt"
	"mc47/internal/text"
)

// File is where a save keeps its scoreboard.
const File = "data/scoreboard.dat"

// unknownTags is what a file holds that means nothing here. It is saved again as it was.
type unknownTags struct {
	root, data nbt.Compound
	objectives []nbt.Compound // with a criterion of another version
	scores     []nbt.Compound // in no objective that was loaded
}

func textIn(c nbt.Compound, name string) string {
	value, _ := nbt.Get[nbt.String](c, name)
	return string(value)
}

func slotTag(slot int) string { return "slot_" + strconv.Itoa(slot) }

// Load fills an empty board, which no client has been shown, from the tree of its File.
func (b *Board) Load(root nbt.Compound) {
	data, _ := nbt.Get[nbt.Compound](root, "data")
	for _, saved := range nbt.Items[nbt.Compound](data, "Objectives") {
		b.loadObjective(saved)
	}
	for _, saved := range nbt.Items[nbt.Compound](data, "PlayerScores") {
		b.loadScore(saved)
	}
	for _, saved := range nbt.Items[nbt.Compound](data, "Teams") {
		b.loadTeam(saved)
	}
	slots, _ := nbt.Get[nbt.Compound](data, "DisplaySlots")
	for slot := range slotCount {
		if slots.Has(slotTag(slot)) {
			b.fillSlot(Slot(slot), b.byName[cut(textIn(slots, slotTag(slot)), MaxName)])
		}
	}
	b.unknown.root = without(root, "data")
	b.unknown.data = without(data, "Objectives", "PlayerScores", "Teams", "DisplaySlots")
	b.changed = false
}

func without(c nbt.Compound, names ...string) nbt.Compound {
	return slices.DeleteFunc(slices.Clone(c), func(f nbt.Field) bool { return slices.Contains(names, f.Name) })
}

func (b *Board) loadObjective(saved nbt.Compound) {
	name := cut(textIn(saved, "Name"), MaxName)
	criterion, known := CriterionNamed(textIn(saved, "CriteriaName"))
	if !known || name == "" || b.byName[name] != nil {
		b.unknown.objectives = append(b.unknown.objectives, saved)
		return
	}
	o := b.addObjective(name, textIn(saved, "DisplayName"), criterion)
	o.Hearts, o.stored = textIn(saved, "RenderType") == "hearts", saved
}

func (b *Board) loadScore(saved nbt.Compound) {
	o := b.byName[cut(textIn(saved, "Objective"), MaxName)]
	if o == nil {
		b.unknown.scores = append(b.unknown.scores, saved)
		return
	}
	s := b.createScore(b.holderFor(textIn(saved, "Name")), o)
	s.Value, _ = nbt.Number[int32](saved, "Score")
	s.Locked, s.set = nbt.Flag(saved, "Locked"), true
}

func (b *Board) loadTeam(saved nbt.Compound) {
	t := b.teams[cut(textIn(saved, "Name"), MaxName)]
	if t == nil {
		t = b.addTeam(textIn(saved, "Name"))
	}
	t.stored = without(saved, "Players", "TeamColor")
	t.setOptions(Options{
		Title: textIn(saved, "DisplayName"), Prefix: textIn(saved, "Prefix"), Suffix: textIn(saved, "Suffix"),
		Color:                Color(slices.Index(text.Colors[:], text.Color(textIn(saved, "TeamColor")))),
		FriendlyFire:         onUnlessOff(saved, "AllowFriendlyFire"),
		SeesInvisibleFriends: onUnlessOff(saved, "SeeFriendlyInvisibles"),
		NameTags:             visibilityIn(saved, "NameTagVisibility"),
		DeathMessages:        visibilityIn(saved, "DeathMessageVisibility"),
	})
	for _, member := range nbt.Items[nbt.String](saved, "Players") {
		b.setTeam(b.holderFor(string(member)), t)
	}
}

func onUnlessOff(c nbt.Compound, name string) bool { return !c.Has(name) || nbt.Flag(c, name) }

func visibilityIn(c nbt.Compound, name string) Visibility {
	v := Visibility(textIn(c, name))
	if !slices.Contains(Visibilities, v) {
		return Always
	}
	return v
}

// Changed reports whether there is anything new since Load or Save.
func (b *Board) Changed() bool { return b.changed }

// Save returns the tree of the board's File, which the board does not change afterwards.
func (b *Board) Save() nbt.Compound {
	b.changed = false
	b.unknown.objectives = b.withoutReplaced(b.unknown.objectives, "Name")
	b.unknown.scores = b.withoutReplaced(b.unknown.scores, "Objective")

	data := slices.Clone(b.unknown.data)
	data.Set("Objectives", nbt.ListOf(append(b.savedObjectives(), b.unknown.objectives...)...))
	data.Set("PlayerScores", nbt.ListOf(append(b.savedScores(), b.unknown.scores...)...))
	data.Set("Teams", nbt.ListOf(b.savedTeams()...))
	var slots nbt.Compound
	for slot, o := range b.slots {
		if o != nil {
			slots.Set(slotTag(slot), nbt.String(o.Name))
		}
	}
	if slots != nil {
		data.Set("DisplaySlots", slots)
	}
	root := slices.Clone(b.unknown.root)
	root.Set("data", data)
	return root
}

// withoutReplaced drops the entries that name an objective which now exists.
func (b *Board) withoutReplaced(entries []nbt.Compound, tag string) []nbt.Compound {
	return slices.DeleteFunc(entries, func(c nbt.Compound) bool { return b.byName[cut(textIn(c, tag), MaxName)] != nil })
}

func (b *Board) savedObjectives() (all []nbt.Compound) {
	for _, o := range b.objectives {
		c := slices.Clone(o.stored)
		c.Set("Name", nbt.String(o.Name))
		c.Set("CriteriaName", nbt.String(o.Criterion.String()))
		c.Set("DisplayName", nbt.String(o.Title))
		c.Set("RenderType", nbt.String(o.RenderType()))
		all = append(all, c)
	}
	return all
}

func (b *Board) savedScores() []nbt.Compound {
	all := make([]nbt.Compound, 0, b.scores)
	for _, name := range b.Listed() {
		for _, s := range b.holders[name].scores {
			all = append(all, nbt.Compound{
				{Name: "Name", Tag: nbt.String(name)},
				{Name: "Objective", Tag: nbt.String(s.Objective.Name)},
				{Name: "Score", Tag: nbt.Int(s.Value)},
				{Name: "Locked", Tag: nbt.Bool(s.Locked)},
			})
		}
	}
	return all
}

func (b *Board) savedTeams() (all []nbt.Compound) {
	for _, t := range b.Teams() {
		c := slices.Clone(t.stored)
		c.Set("Name", nbt.String(t.Name))
		c.Set("DisplayName", nbt.String(t.Title))
		if t.Color != NoColor {
			c.Set("TeamColor", nbt.String(text.Colors[t.Color]))
		}
		c.Set("Prefix", nbt.String(t.Prefix))
		c.Set("Suffix", nbt.String(t.Suffix))
		c.Set("AllowFriendlyFire", nbt.Bool(t.FriendlyFire))
		c.Set("SeeFriendlyInvisibles", nbt.Bool(t.SeesInvisibleFriends))
		c.Set("NameTagVisibility", nbt.String(t.NameTags))
		c.Set("DeathMessageVisibility", nbt.String(t.DeathMessages))
		var members []nbt.String
		for _, name := range t.Members() {
			members = append(members, nbt.String(name))
		}
		c.Set("Players", nbt.ListOf(members...))
		all = append(all, c)
	}
	return all
}

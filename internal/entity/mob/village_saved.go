package mob

import (
	"github.com/google/uuid"

	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// villagesFile is what the save has.
type villagesFile struct {
	loaded      nbt.Compound
	hasVillages bool
}

// LoadVillages reads the tree of the dimension's VillagesFile, which may be nil. Centres and radii follow from the doors.
func (p *Population) LoadVillages(root nbt.Compound) {
	vs := p.villages
	data, _ := nbt.Get[nbt.Compound](root, "data")
	listed := nbt.Items[nbt.Compound](data, "Villages")
	vs.now, vs.file = savedInt(data, "Tick"), villagesFile{root, len(listed) > 0}
	for _, saved := range listed {
		v := vs.loadVillage(saved)
		if len(v.doors) > 0 {
			vs.list = append(vs.list, v)
		}
	}
}

func savedInt(c nbt.Compound, name string) int { return int(tag.Number[int32](c, name)) }

func (vs *villages) loadVillage(saved nbt.Compound) *village {
	v := &village{
		all: vs, saved: saved, people: savedInt(saved, "PopSize"), golems: savedInt(saved, "Golems"),
		grewAt: savedInt(saved, "Stable"), mournedAt: savedInt(saved, "MTick"),
	}
	for _, d := range nbt.Items[nbt.Compound](saved, "Doors") {
		door := &villageDoor{cell: tag.Cell(d, "X", "Y", "Z"), scannedAt: savedInt(d, "TS")}
		door.inward = geom.BlockPos{X: 2 * sign(savedInt(d, "IDX")), Z: 2 * sign(savedInt(d, "IDZ"))}
		if vs.doors[door.cell] == nil && len(vs.doors) < maxDoors {
			vs.doors[door.cell], v.doors = door, append(v.doors, door)
		}
	}
	for _, player := range nbt.Items[nbt.Compound](saved, "Players") {
		id, _ := uuid.Parse(tag.Text(player, "UUID")) // a save from before 1.8 has none
		v.reputations = append(v.reputations, reputation{id, tag.Text(player, "Name"), savedInt(player, "S")})
	}
	v.measure()
	return v
}

// SaveVillages gives the tree of the dimension's VillagesFile, or nil if neither the level nor the last file has any.
func (p *Population) SaveVillages() nbt.Compound {
	vs := p.villages
	if len(vs.list) == 0 && !vs.file.hasVillages {
		return nil
	}
	vs.file.hasVillages = len(vs.list) > 0
	listed := make([]nbt.Compound, len(vs.list))
	for i, v := range vs.list {
		listed[i] = v.save()
	}
	data, _ := nbt.Get[nbt.Compound](vs.file.loaded, "data")
	data = data.Merged(nbt.Compound{intField("Tick", vs.now), {Name: "Villages", Tag: nbt.ListOf(listed...)}})
	return vs.file.loaded.Merged(nbt.Compound{{Name: "data", Tag: data}})
}

func intField(name string, n int) nbt.Field { return nbt.Field{Name: name, Tag: nbt.Int(n)} }

func (v *village) save() nbt.Compound {
	var doors, players []nbt.Compound
	for _, d := range v.doors {
		doors = append(doors, nbt.Compound{
			intField("X", d.cell.X), intField("Y", d.cell.Y), intField("Z", d.cell.Z),
			intField("IDX", d.inward.X), intField("IDZ", d.inward.Z), intField("TS", d.scannedAt),
		})
	}
	for _, r := range v.reputations {
		who := nbt.Field{Name: "UUID", Tag: nbt.String(r.id.String())}
		if r.id == uuid.Nil {
			who = nbt.Field{Name: "Name", Tag: nbt.String(r.name)}
		}
		players = append(players, nbt.Compound{who, intField("S", r.score)})
	}
	return v.saved.Merged(nbt.Compound{
		intField("CX", v.centre.X), intField("CY", v.centre.Y), intField("CZ", v.centre.Z),
		intField("ACX", v.sum.X), intField("ACY", v.sum.Y), intField("ACZ", v.sum.Z),
		intField("Radius", v.radius), intField("PopSize", v.people), intField("Golems", v.golems),
		intField("Tick", v.all.now), intField("Stable", v.grewAt), intField("MTick", v.mournedAt),
		{Name: "Doors", Tag: nbt.ListOf(doors...)}, {Name: "Players", Tag: nbt.ListOf(players...)},
	})
}

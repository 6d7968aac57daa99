package object

import (
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// stand is an armour stand.
type stand struct {
	display
	worn entity.Equipment
}

// MakeStand is the maker of armour stands.
func MakeStand(l *entity.Level, kind *entity.Kind) entity.Actor {
	d := &stand{}
	l.Init(d, kind, geom.Vec{})
	for _, key := range [...]string{entity.MaxHealthKey, entity.SpeedKey} {
		d.Attributes = append(d.Attributes, &entity.Attribute{Key: key, Base: kind.Attributes[key]})
	}
	d.Metadata.Define(metadata.Entry{Index: metadata.Health, Type: metadata.Float, Float: entity.MaxHealth})
	return d
}

func (d *stand) Equipment() entity.Equipment { return d.worn }

var standLimbs = [...]struct {
	name   string
	atRest [3]float32
}{
	{name: "Head"}, {name: "Body"},
	{"LeftArm", [3]float32{-10, 0, -10}}, {"RightArm", [3]float32{-15, 0, 10}},
	{"LeftLeg", [3]float32{-1, 0, -1}}, {"RightLeg", [3]float32{1, 0, 1}},
}

func (d *stand) Load(saved nbt.Compound) error {
	d.Solid = !nbt.Flag(saved, "Marker")
	d.worn, _ = entity.LoadEquipment(saved) // an unknown item is not shown, and stays in the tree
	var flags int32
	for bit, name := range [...]string{"Small", "NoGravity", "ShowArms", "NoBasePlate", "Marker"} {
		flags |= int32(nbt.Bool(nbt.Flag(saved, name))) << bit
	}
	d.Metadata.Define(metadata.Entry{Index: metadata.StandFlags, Type: metadata.Byte, Int: flags})
	pose, _ := nbt.Get[nbt.Compound](saved, "Pose")
	for i, limb := range standLimbs {
		angles, posed := tag.Triple[float32](pose, limb.name)
		if !posed {
			angles = limb.atRest
		}
		d.Metadata.Define(metadata.Entry{Index: metadata.StandPose + metadata.Index(i), Type: metadata.Rotation, Rotation: angles})
	}
	d.Metadata.SetFlag(metadata.Invisible, nbt.Flag(saved, "Invisible"))
	d.keep(saved)
	return nil
}

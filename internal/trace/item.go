package trace

import (
	"errors"
	"fmt"
	"slices"

	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/wire"
)

func spellItem(s item.Stack) Value {
	if s.Empty() {
		return nil
	}
	fields := Object{{"id", spellInt(wire.ItemNumber(s.ID))}, {"count", spellInt(s.Count)}, {"damage", spellInt(s.Damage)}}
	if s.Tag != nil {
		fields.Set("nbt", spellRoot(s.Tag.Tree()))
	}
	return fields
}

func parseItem(v Value) (s item.Stack, _ error) {
	if v == nil {
		return s, nil
	}
	r := readObject(v)
	r.read("id", &s.ID)
	r.read("count", &s.Count)
	r.read("damage", &s.Damage)
	if r.has("nbt") {
		var tree nbt.Compound
		r.read("nbt", &tree)
		s.Tag = item.NewTag(tree)
	}
	err := r.finish()
	if err != nil || s.ID > 0 {
		return s, err
	}
	return s, errors.New("an item's id is above 0, and an empty slot is null")
}

// tagNames is indexed by nbt.Type.
var tagNames = []string{"end", "byte", "short", "int", "long", "float", "double", "bytes", "string", "list", "compound", "ints"}

func spellRoot(root nbt.Compound) Value {
	if root == nil {
		return nil
	}
	return spellCompound(root)
}

func spellCompound(c nbt.Compound) Object {
	fields := Object{}
	places := map[string]int{} // a repeated name keeps its last value
	for _, f := range c {
		place, repeated := places[f.Name]
		if !repeated {
			place = len(fields)
			places[f.Name] = place
			fields = append(fields, Field{Name: f.Name})
		}
		fields[place].Value = spellTag(f.Tag)
	}
	return fields
}

func spellTag(tag nbt.Tag) Value {
	var v Value
	switch t := tag.(type) {
	case nbt.Byte:
		v = spellInt(t)
	case nbt.Short:
		v = spellInt(t)
	case nbt.Int:
		v = spellInt(t)
	case nbt.Long:
		v = spellLong(int64(t))
	case nbt.Float:
		v = spellFloat32(float32(t))
	case nbt.Double:
		v = spellFloat64(float64(t))
	case nbt.Bytes:
		v = spellEach(t, func(b byte) Value { return spellInt(int8(b)) })
	case nbt.String:
		v = string(t)
	case nbt.List:
		v = spellEach(t.Items, spellTag)
	case nbt.Compound:
		v = spellCompound(t)
	case nbt.Ints:
		v = spellEach(t, spellInt)
	}
	return Object{{tagNames[tag.Type()], v}}
}

func parseRoot(v Value) (nbt.Compound, error) {
	if v == nil {
		return nil, nil
	}
	return parseCompound(v)
}

func parseCompound(v Value) (nbt.Compound, error) {
	fields, err := as[Object](v, "an object")
	c := make(nbt.Compound, len(fields))
	for i := 0; i < len(c) && err == nil; i++ {
		c[i].Name = fields[i].Name
		c[i].Tag, err = parseTag(fields[i].Value)
	}
	return c, err
}

func parseTag(typed Value) (nbt.Tag, error) {
	var name string
	var v Value
	fields, _ := typed.(Object)
	if len(fields) == 1 {
		name, v = fields[0].Name, fields[0].Value
	}
	switch nbt.Type(slices.Index(tagNames, name)) {
	case nbt.TypeByte:
		return parseInt[nbt.Byte](v)
	case nbt.TypeShort:
		return parseInt[nbt.Short](v)
	case nbt.TypeInt:
		return parseInt[nbt.Int](v)
	case nbt.TypeLong:
		return parseLong[nbt.Long](v)
	case nbt.TypeFloat:
		return parseFloat[nbt.Float](v)
	case nbt.TypeDouble:
		return parseFloat[nbt.Double](v)
	case nbt.TypeBytes:
		data, err := parseEach(v, parseSignedByte)
		return nbt.Bytes(data), err
	case nbt.TypeString:
		text, err := parseString(v)
		return nbt.String(text), err
	case nbt.TypeList:
		items, err := parseEach(v, parseTag)
		return nbt.List{Items: items}, err
	case nbt.TypeCompound:
		return parseCompound(v)
	case nbt.TypeInts:
		ints, err := parseEach(v, parseInt[int32])
		return nbt.Ints(ints), err
	default:
		return nil, fmt.Errorf(`%s is not a typed tag such as {"short":1}`, show(typed))
	}
}

func parseSignedByte(v Value) (byte, error) {
	n, err := parseInt[int8](v)
	return byte(n), err
}

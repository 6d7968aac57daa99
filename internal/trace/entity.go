package trace

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

func spellMetadata(entries []metadata.Entry) Object {
	byIndex := func(a, b metadata.Entry) int { return cmp.Compare(a.Index, b.Index) }
	fields := Object{}
	for _, e := range slices.SortedStableFunc(slices.Values(entries), byIndex) {
		fields.Set(strconv.Itoa(int(e.Index)), spellEntry(&e))
	}
	return fields
}

func spellEntry(e *metadata.Entry) Value {
	switch e.Type {
	case metadata.Float:
		return spellFloat32(e.Float)
	case metadata.String:
		return e.String
	case metadata.Item:
		return spellItem(e.Item)
	case metadata.Position:
		return spellEach(e.Position[:], spellInt)
	case metadata.Rotation:
		return spellEach(e.Rotation[:], spellFloat32)
	default:
		return spellInt(e.Int)
	}
}

func parseMetadata(v Value) ([]metadata.Entry, error) {
	fields, err := as[Object](v, "an object")
	entries := make([]metadata.Entry, len(fields))
	for i, f := range fields {
		const indexBits = 5
		index, err := strconv.ParseUint(f.Name, 10, indexBits)
		if err != nil {
			return nil, fmt.Errorf("%q is not an index from 0 to 31", f.Name)
		}
		entries[i].Index = metadata.Index(index)
		err = parseEntry(f.Value, &entries[i])
		if err != nil {
			return nil, err
		}
	}
	return entries, err
}

// playerTypes is the type of each of a player's numbers that is not a byte.
var playerTypes = map[metadata.Index]metadata.Type{
	metadata.Air:          metadata.Short,
	metadata.Health:       metadata.Float,
	metadata.EffectColour: metadata.Int,
	metadata.Absorption:   metadata.Float,
	metadata.Score:        metadata.Int,
}

// parseEntry has to choose a type, as traces spell none: for a number, the one
// that a player has at that index if it holds the value, or else a wider one.
func parseEntry(v Value, e *metadata.Entry) (err error) {
	switch v := v.(type) {
	case string:
		e.Type, e.String = metadata.String, v
	case []Value:
		e.Type = metadata.Position
		e.Position, err = parseTriple(v, parseInt[int32])
		if err != nil {
			e.Type = metadata.Rotation
			e.Rotation, err = parseTriple(v, parseFloat[float32])
		}
	case float64:
		e.Type = max(playerTypes[e.Index], narrowestType(v))
		if e.Type == metadata.Float {
			e.Float = float32(v)
		} else {
			e.Int = int32(v)
		}
	default:
		e.Type = metadata.Item
		e.Item, err = parseItem(v)
	}
	return err
}

func narrowestType(v float64) metadata.Type {
	n, err := parseInt[int32](v)
	switch {
	case err != nil:
		return metadata.Float
	case n == int32(int8(n)):
		return metadata.Byte
	case n == int32(int16(n)):
		return metadata.Short
	default:
		return metadata.Int
	}
}

func spellAttributes(attributes []packet.Attribute) Object {
	fields := Object{}
	for _, a := range attributes {
		modifiers := Object{}
		for _, m := range a.Modifiers {
			modifiers.Set(hex.EncodeToString(m.UUID[:]), Object{{"amount", spellFloat64(m.Amount)}, {"operation", spellInt(m.Operation)}})
		}
		fields.Set(a.Key, Object{{"base", spellFloat64(a.Base)}, {"modifiers", modifiers}})
	}
	return fields
}

func parseAttributes(v Value) ([]packet.Attribute, error) {
	fields, err := as[Object](v, "an object")
	attributes := make([]packet.Attribute, len(fields))
	for i := 0; i < len(fields) && err == nil; i++ {
		a, r := &attributes[i], readObject(fields[i].Value)
		a.Key = fields[i].Name
		r.read("base", &a.Base)
		r.take("modifiers", func(v Value) (err error) { a.Modifiers, err = parseModifiers(v); return err })
		err = r.finish()
	}
	return attributes, err
}

func parseModifiers(v Value) ([]packet.Modifier, error) {
	fields, err := as[Object](v, "an object")
	modifiers := make([]packet.Modifier, len(fields))
	for i := 0; i < len(fields) && err == nil; i++ {
		m, r := &modifiers[i], readObject(fields[i].Value)
		m.UUID, err = uuid.Parse(fields[i].Name)
		if err != nil {
			return nil, fmt.Errorf("%q is not a UUID", fields[i].Name)
		}
		r.read("amount", &m.Amount)
		r.read("operation", &m.Operation)
		err = r.finish()
	}
	return modifiers, err
}

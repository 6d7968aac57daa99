package trace

import (
	"encoding/hex"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

// Spell turns a play packet into trace packets: one, or for a batch one per
// entry. It names the entities that spawn, so it must see every clientbound
// packet, a tick's receivers in order of joining.
func (n *Names) Spell(d Direction, p packet.Packet) (spelled []Packet, err error) {
	kind := d.Kind(p)
	n.noteSpawn(p)
	switch batch := p.(type) {
	case *packet.Destroy:
		for _, id := range batch.Entities {
			spelled = append(spelled, Packet{kind, Object{{"entity", n.spellEntity(id)}}})
		}
	case *packet.BlockChanges:
		for i := range batch.Changes {
			fields, _ := n.spellFields(&batch.Changes[i]) // only chat can fail
			spelled = append(spelled, Packet{d.Kind(&batch.Changes[i]), fields})
		}
	case *packet.TabList:
		for i := 0; i < len(batch.Entries) && err == nil; i++ {
			spelled = append(spelled, Packet{Kind: kind})
			spelled[i].Fields, err = n.spellTabEntry(batch.Action, &batch.Entries[i])
		}
	default:
		_, opaque := p.(*packet.Opaque)
		if opaque || slices.Contains(hexKinds, kind) {
			return d.SpellHex(p)
		}
		spelled = []Packet{{Kind: kind}}
		spelled[0].Fields, err = n.spellFields(p)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", kind, err)
	}
	return spelled, nil
}

// SpellHex spells a packet of any kind as its payload. A batch stays whole.
func (d Direction) SpellHex(p packet.Packet) ([]Packet, error) {
	payload := wire.Writer(nil)
	p.Fields(&payload)
	if payload.Err() != nil {
		return nil, fmt.Errorf("%s: %w", d.Kind(p), payload.Err())
	}
	return []Packet{{d.Kind(p), Object{{"hex", hex.EncodeToString(payload.Bytes())}}}}, nil
}

func (n *Names) spellFields(p packet.Packet) (fields Object, _ error) {
	for name, field := range fieldsOf(p) {
		v, err := n.spellValue(field)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		fields = append(fields, Field{name, v})
	}
	return fields, nil
}

func (n *Names) spellValue(field reflect.Value) (Value, error) {
	switch v := field.Interface().(type) {
	case bool, string:
		return v, nil
	case int64:
		return spellLong(v), nil
	case float32:
		return spellFloat32(v), nil
	case float64:
		return spellFloat64(v), nil
	case []byte:
		return hex.EncodeToString(v), nil
	case packet.EntityID:
		return n.spellEntity(v), nil
	case uuid.UUID:
		return n.spellPlayer(v), nil
	case packet.Chat:
		return spellChat(v)
	case geom.BlockPos:
		return spellEach([]int{v.X, v.Y, v.Z}, spellInt), nil
	case item.Stack:
		return spellItem(v), nil
	case []item.Stack:
		return spellEach(v, spellItem), nil
	case nbt.Compound:
		return spellRoot(v), nil
	case []metadata.Entry:
		return spellMetadata(v), nil
	case []packet.Attribute:
		return spellAttributes(v), nil
	case []int32:
		return spellEach(v, spellInt), nil
	case []string:
		return spellStrings(v), nil
	case [][3]int8:
		return spellOffsets(v), nil
	case []packet.Statistic:
		return spellStatistics(v), nil
	case []packet.MapIcon:
		return spellEach(v, spellIcon), nil
	}
	switch {
	case field.CanInt():
		return float64(field.Int()), nil
	case field.CanUint():
		return float64(field.Uint()), nil
	}
	return nil, fmt.Errorf("traces have no spelling for %s", field.Type())
}

func spellChat(chat packet.Chat) (Value, error) {
	component, err := chat.Component()
	if err != nil && !errors.Is(err, text.ErrNone) {
		return nil, fmt.Errorf("the text %q is not JSON for a component: %w", chat, err)
	}
	return component.String(), nil
}

// spellTabEntry leaves out the skin and the latency, which differ from run to run.
func (n *Names) spellTabEntry(action packet.TabAction, e *packet.TabEntry) (Object, error) {
	fields := Object{{"entity", n.spellPlayer(e.UUID)}, {"action", spellInt(action)}}
	if action == packet.TabAdd {
		fields.Set("name", e.Name)
	}
	if hasGamemode(action) {
		fields.Set("gamemode", spellInt(e.Gamemode))
	}
	if !mayHaveDisplayName(action) || !e.HasDisplayName {
		return fields, nil
	}
	text, err := spellChat(e.DisplayName)
	return append(fields, Field{"displayName", text}), err
}

func hasGamemode(a packet.TabAction) bool { return a == packet.TabAdd || a == packet.TabGameMode }
func mayHaveDisplayName(a packet.TabAction) bool {
	return a == packet.TabAdd || a == packet.TabDisplayName
}

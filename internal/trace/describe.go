package trace

import (
	"reflect"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
)

// Describe spells a packet of any state as it is on the wire. Unlike a trace it
// splits no batch, sorts no list, names no entity, and keeps chat as its JSON.
func Describe(p packet.Packet) Object {
	fields := describeStruct(reflect.ValueOf(p))
	list, isTabList := p.(*packet.TabList)
	if isTabList {
		fields.Set("entries", spellEach(list.Entries, func(e packet.TabEntry) Value { return describeTabEntry(list.Action, &e) }))
	}
	return fields
}

func describeStruct(pointer reflect.Value) Object {
	fields := make(Object, 0, pointer.Elem().NumField())
	for name, field := range fieldsAt(pointer) {
		fields = append(fields, Field{name, describeValue(field)})
	}
	return fields
}

func describeValue(field reflect.Value) Value {
	switch v := field.Addr().Interface().(type) {
	case *packet.Chat:
		return string(*v)
	case *uuid.UUID:
		return v.String()
	case *metadata.Entry:
		return Object{{"index", float64(v.Index)}, {"type", v.Type.String()}, {"value", spellEntry(v)}}
	case *[]byte, *geom.BlockPos, *item.Stack, *nbt.Compound:
		return describePlain(field)
	}
	switch field.Kind() {
	case reflect.Struct:
		return describeStruct(field.Addr())
	case reflect.Slice, reflect.Array:
		items := make([]Value, field.Len())
		for i := range items {
			items[i] = describeValue(field.Index(i))
		}
		return items
	}
	return describePlain(field)
}

func describePlain(field reflect.Value) Value {
	var unnamed Names
	v, _ := unnamed.spellValue(field) // only chat can fail
	return v
}

// tabFields lists what an entry has on the wire for each action but TabAdd, which has all.
var tabFields = map[packet.TabAction][]string{
	packet.TabGameMode:    {"uuid", "gamemode"},
	packet.TabLatency:     {"uuid", "ping"},
	packet.TabDisplayName: {"uuid", "named", "display"},
	packet.TabRemove:      {"uuid"},
}

func describeTabEntry(action packet.TabAction, e *packet.TabEntry) Object {
	return describeStruct(reflect.ValueOf(e)).without(func(name string) bool {
		inAction := action == packet.TabAdd || slices.Contains(tabFields[action], name)
		return !inAction || name == "display" && !e.HasDisplayName
	})
}

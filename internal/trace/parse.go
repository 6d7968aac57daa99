package trace

import (
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

// Parse is the reverse of Spell, and needs every field. One in "hex" becomes a
// packet.Opaque, and an entry of a batch a batch of one. What a spelling leaves
// out is not restored: the styling of chat, skins, latency, and the width of a
// number in metadata.
func (n *Names) Parse(d Direction, spelled Packet) (packet.Packet, error) {
	id, err := d.number(spelled.Kind)
	if err != nil {
		return nil, err
	}
	r := fieldReader{names: n, unread: spelled.Fields}
	p := d.set().New(id)
	if r.has("hex") || p == nil || slices.Contains(hexKinds, spelled.Kind) {
		p = &packet.Opaque{Number: id}
	}
	switch p := p.(type) {
	case *packet.Opaque:
		r.read("hex", &p.Data)
	case *packet.Destroy:
		p.Entities = make([]packet.EntityID, 1)
		r.read("entity", &p.Entities[0])
	case *packet.BlockChanges:
		return nil, fmt.Errorf("%s is spelled as one S23 per block", spelled.Kind)
	case *packet.TabList:
		r.readTabEntry(p)
	default:
		for name, field := range fieldsOf(p) {
			r.read(name, field.Addr().Interface())
		}
	}
	err = r.finish()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", spelled.Kind, err)
	}
	return p, nil
}

// fieldReader takes an object apart. It does nothing after its first error.
type fieldReader struct {
	names  *Names
	unread Object
	err    error
}

func readObject(v Value) fieldReader {
	fields, err := as[Object](v, "an object")
	return fieldReader{unread: fields, err: err}
}

func (r *fieldReader) has(name string) bool {
	_, found := r.unread.Get(name)
	return found
}

// take passes a field that must be there to parse.
func (r *fieldReader) take(name string, parse func(Value) error) {
	if r.err != nil {
		return
	}
	v, found := r.unread.Get(name)
	r.unread = r.unread.without(func(other string) bool { return other == name })
	if !found {
		r.err = fmt.Errorf("the field %q is missing", name)
		return
	}
	err := parse(v)
	if err != nil {
		r.err = fmt.Errorf("%s: %w", name, err)
	}
}

// read stores a field that must be there through a pointer.
func (r *fieldReader) read(name string, into any) {
	r.take(name, func(v Value) error { return r.names.parseValue(v, into) })
}

func (r *fieldReader) finish() error {
	if r.err == nil && len(r.unread) > 0 {
		return fmt.Errorf("the field %q does not belong", r.unread[0].Name)
	}
	return r.err
}

func (r *fieldReader) readTabEntry(p *packet.TabList) {
	var e packet.TabEntry
	r.read("entity", &e.UUID)
	r.read("action", &p.Action)
	if p.Action == packet.TabAdd {
		r.read("name", &e.Name)
	}
	if hasGamemode(p.Action) {
		r.read("gamemode", &e.Gamemode)
	}
	e.HasDisplayName = mayHaveDisplayName(p.Action) && r.has("displayName")
	if e.HasDisplayName {
		r.read("displayName", &e.DisplayName)
	}
	p.Entries = []packet.TabEntry{e}
}

func (n *Names) parseValue(v Value, into any) (err error) {
	switch field := into.(type) {
	case *bool:
		*field, err = as[bool](v, "true or false")
	case *string:
		*field, err = parseString(v)
	case *int64:
		*field, err = parseLong[int64](v)
	case *packet.Milliseconds:
		*field, err = parseInt[packet.Milliseconds](v)
	case *float32:
		*field, err = parseFloat[float32](v)
	case *float64:
		*field, err = parseFloat[float64](v)
	case *[]byte:
		*field, err = parseHex(v)
	case *packet.EntityID:
		*field, err = n.parseEntity(v)
	case *uuid.UUID:
		*field, err = n.parsePlayer(v)
	case *packet.Chat:
		*field, err = parseChat(v)
	case *geom.BlockPos:
		*field, err = parsePos(v)
	case *item.Stack:
		*field, err = parseItem(v)
	case *[]item.Stack:
		*field, err = parseEach(v, parseItem)
	case *nbt.Compound:
		*field, err = parseRoot(v)
	case *[]metadata.Entry:
		*field, err = parseMetadata(v)
	case *[]packet.Attribute:
		*field, err = parseAttributes(v)
	case *[]int32:
		*field, err = parseEach(v, parseInt[int32])
	case *[]string:
		*field, err = parseEach(v, parseString)
	case *[][3]int8:
		*field, err = parseEach(v, parseOffset)
	case *[]packet.Statistic:
		*field, err = parseStatistics(v)
	case *[]packet.MapIcon:
		*field, err = parseEach(v, parseIcon)
	default:
		err = parseAnyInt(v, reflect.ValueOf(into).Elem())
	}
	return err
}

func parseAnyInt(v Value, field reflect.Value) error {
	n, err := parseInt[int](v)
	switch {
	case err != nil:
		return err
	case field.CanInt() && !field.OverflowInt(int64(n)):
		field.SetInt(int64(n))
	case field.CanUint() && n >= 0 && !field.OverflowUint(uint64(n)):
		field.SetUint(uint64(n))
	default:
		return fmt.Errorf("%d does not fit in %s", n, field.Kind())
	}
	return nil
}

func parseHex(v Value) ([]byte, error) {
	text, isText := v.(string)
	data, err := hex.DecodeString(text)
	if !isText || err != nil {
		return nil, fmt.Errorf("%s is not bytes in hexadecimal", show(v))
	}
	return data, nil
}

func parseChat(v Value) (packet.Chat, error) {
	words, err := parseString(v)
	return packet.ChatOf(text.Of(words)), err
}

func parsePos(v Value) (geom.BlockPos, error) {
	xyz, err := parseTriple(v, parseInt[int])
	return geom.BlockPos{X: xyz[0], Y: xyz[1], Z: xyz[2]}, err
}

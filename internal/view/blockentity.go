package view

import (
	"errors"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/text"
	"mc47/internal/world"
)

// maxShownBytes keeps a tree within the 2 MiB that a client allows it, which
// counts up to 48 for a byte on the wire. A larger one would disconnect all who come near.
const maxShownBytes = 32 << 10

func addBlockEntity(out *conn.Batch, pos geom.BlockPos, be world.Visible) {
	display, tags := be.Shown()
	if display == world.DisplaySign {
		out.Add(&packet.Sign{
			Pos:   pos,
			Line1: signLine(tags, "Text1"), Line2: signLine(tags, "Text2"),
			Line3: signLine(tags, "Text3"), Line4: signLine(tags, "Text4"),
		})
		return
	}
	tags = withPosition(tags, pos)
	data, err := nbt.Append(nil, tags)
	fewTags := display == world.DisplayCommandBlock // which a client counts at little more than their bytes
	if err == nil && (len(data) <= maxShownBytes || fewTags) {
		out.Add(&packet.BlockEntity{Pos: pos, Action: uint8(display), NBT: tags})
	}
}

func withPosition(shown nbt.Compound, pos geom.BlockPos) nbt.Compound {
	tags := slices.Clone(shown)
	tags.Set("x", nbt.Int(pos.X)) // the client moves its block entity to these
	tags.Set("y", nbt.Int(pos.Y))
	tags.Set("z", nbt.Int(pos.Z))
	return tags
}

// signLine is a stored line as a client can show it. One that is no component, such as
// a line saved before 1.8, is plain text.
func signLine(tags nbt.Compound, name string) packet.Chat {
	const maxPlainBytes = text.MaxLength / 8 // so that it fits even with every byte escaped
	line, _ := nbt.Get[nbt.String](tags, name)
	parsed, err := text.Parse(string(line))
	switch {
	case err == nil && parsed.Check() == nil:
		return packet.ChatOf(parsed)
	case errors.Is(err, text.ErrNone), len(line) > maxPlainBytes:
		line = ""
	}
	return packet.ChatOf(text.Of(string(line)))
}

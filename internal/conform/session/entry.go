// Package session writes the packets of connections as lines, for programs and for
// people, with what the watcher finds in them.
package session

import (
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"mc47/internal/conform/watch"
	"mc47/internal/net/packet"
	"mc47/internal/trace"
)

// Entry is one packet of a session.
type Entry struct {
	watch.Seen
	Line       int           // from 1; 0 if the filter left it out
	Connection int           // from 1
	At         time.Duration // since the session began
	Data       []byte        // the id and fields, if they are kept
}

// Verdict spells a decoded packet, or the fault in one.
func Verdict(seen *watch.Seen) trace.Object {
	verdict := make(trace.Object, 0, 5)
	verdict.Set("valid", seen.Packet != nil)
	id, known := seen.ID()
	if known {
		verdict.Set("id", seen.Set.Kind(id))
	}
	if known && seen.Set.Name(id) != "" {
		verdict.Set("name", seen.Set.Name(id))
	}
	if seen.Packet != nil {
		verdict.Set("fields", trace.Describe(seen.Packet))
	} else {
		verdict.Set("fault", seen.Fault.Cause.Error())
		verdict.Set("offset", float64(seen.Fault.Offset))
	}
	return verdict
}

// brief leaves out the blocks of chunks, which would dwarf all the rest.
func (e Entry) brief() *watch.Seen {
	switch p := e.Packet.(type) {
	case *packet.Chunk:
		e.Packet = &packet.Chunk{ChunkPos: p.ChunkPos, Full: p.Full, Sections: p.Sections, Size: p.Size}
	case *packet.Chunks:
		e.Packet = &packet.Chunks{SkyLight: p.SkyLight, Columns: p.Columns}
	}
	return &e.Seen
}

// AppendJSON appends the entry as a line of a session's file.
func (e Entry) AppendJSON(out []byte) []byte {
	var line trace.Object
	line.Set("line", float64(e.Line))
	line.Set("connection", float64(e.Connection))
	line.Set("ms", float64(e.At.Milliseconds()))
	line.Set("state", string(e.Set.State))
	line.Set("from", string(e.Set.From))
	line = slices.Concat(line, Verdict(e.brief()))
	if len(e.Findings) > 0 {
		line.Set("findings", spellFindings(e.Findings))
	}
	if e.Data != nil {
		line.Set("hex", hex.EncodeToString(e.Data))
	}
	return append(line.AppendJSON(out), '\n')
}

func spellFindings(findings []watch.Finding) (spelled []trace.Value) {
	for _, f := range findings {
		var fields trace.Object
		fields.Set("rule", string(f.Rule))
		fields.Set("effect", f.Effect.String())
		fields.Set("detail", f.Detail)
		spelled = append(spelled, fields)
	}
	return spelled
}

// Text is the entry as lines for people. They quote the peers, and are not yet safe for a terminal.
func (e Entry) Text() []string {
	const indent, maxFields = "       ", 400
	head := fmt.Sprintf("%6d %8.3f #%d %-9s %s", e.Line, e.At.Seconds(), e.Connection, e.Set.State, e.Title())
	if e.Packet != nil {
		fields := []rune(string(trace.Describe(e.brief().Packet).AppendJSON(nil)))
		if len(fields) > maxFields {
			fields = append(fields[:maxFields], '…')
		}
		head += " " + string(fields)
	}
	lines := []string{head}
	if e.Data != nil {
		lines = append(lines, fmt.Sprintf("%s% x", indent, e.Data))
	}
	for _, finding := range e.Findings {
		lines = append(lines, indent+"!! "+finding.Error())
	}
	return lines
}

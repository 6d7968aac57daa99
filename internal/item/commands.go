package item

import (
	"slices"
	"strings"

	"mc47/internal/nbt"
	"mc47/internal/text"
	"mc47/internal/text/lenient"
)

// HoldsCommands reports whether anything in the stack's tag, however deep, could
// run a command: a command block or cart, or a click on a sign or a page.
func (s Stack) HoldsCommands() bool { return s.Tag != nil && holdsCommands("", s.Tag.Tree()) }

// holdsCommands takes the name of the tag, or of the list that it is in.
func holdsCommands(name string, tag nbt.Tag) bool {
	switch v := tag.(type) {
	case nbt.Compound:
		return name == "CommandStats" || slices.ContainsFunc(v, func(f nbt.Field) bool { return holdsCommands(f.Name, f.Tag) })
	case nbt.List:
		if name == "pages" && len(v.Items) > 0 && v.Items[0].Type() != nbt.TypeString {
			return true // a client would spell it out, and read that as JSON
		}
		return slices.ContainsFunc(v.Items, func(inner nbt.Tag) bool { return holdsCommands(name, inner) })
	case nbt.String:
		isText := name == "pages" || strings.HasPrefix(name, "Text")
		return name == "Command" && v != "" || isText && mayRunCommand(string(v))
	}
	return false
}

func mayRunCommand(json string) bool {
	parsed, err := text.Parse(json)
	if err != nil { // a client may nest more deeply than we do
		return strings.Count(json, "{")+strings.Count(json, "[") >= lenient.MaxDepth
	}
	return parsed.RunsCommand()
}

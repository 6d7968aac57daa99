package entity

import (
	"mc47/internal/entity/tag"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

// StoredCommand is what a command block or a command cart holds.
type StoredCommand struct {
	Line       string
	Name       string
	Successes  int
	Tracking   bool
	LastOutput string // JSON; kept only while tracking
	Stats      *CommandStats
}

// LoadStoredCommand reads a command block's or a cart's tags.
func LoadStoredCommand(saved nbt.Compound) StoredCommand {
	name, named := nbt.Get[nbt.String](saved, "CustomName")
	if !named {
		name = "@"
	}
	tracking, decided := nbt.Get[nbt.Byte](saved, "TrackOutput")
	c := StoredCommand{
		Line: tag.Text(saved, "Command"), Name: string(name), Successes: int(tag.Number[int32](saved, "SuccessCount")),
		Tracking: tracking != 0 || !decided, Stats: LoadCommandStats(saved),
	}
	output, err := text.Parse(tag.Text(saved, "LastOutput"))
	if c.Tracking && err == nil && output.Check() == nil { // clients parse it
		c.LastOutput = output.JSON()
	}
	return c
}

// Save writes the tags into a tree.
func (c *StoredCommand) Save(tags *nbt.Compound) {
	tags.Set("Command", nbt.String(c.Line))
	tags.Set("SuccessCount", nbt.Int(c.Successes))
	tags.Set("CustomName", nbt.String(c.Name))
	tags.Set("TrackOutput", nbt.Bool(c.Tracking))
	if c.LastOutput == "" {
		tags.Delete("LastOutput")
	} else {
		tags.Set("LastOutput", nbt.String(c.LastOutput))
	}
	c.Stats.Save(tags)
}

// Edit is what the editor does.
func (c *StoredCommand) Edit(line string, tracking bool) {
	c.Line, c.Tracking, c.Successes = line, tracking, 0
	if !tracking {
		c.LastOutput = ""
	}
}

// Run runs the command from a sender's place, and reports whether there is new output to show.
func (c *StoredCommand) Run(from Sender) (replied bool) {
	from.Name, from.Stats, c.LastOutput = c.Name, c.Stats, ""
	if c.Tracking {
		from.Reply = func(reply text.Component) { c.LastOutput = reply.JSON() }
	}
	c.Successes = from.Level.Commands.Run(from, c.Line).Successes()
	return c.LastOutput != ""
}

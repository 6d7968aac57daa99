package build

import (
	"errors"
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

var signLines = [...]string{"Text1", "Text2", "Text3", "Text4"}

// tidySign writes each line as strict JSON, which is what data tags are matched against.
func tidySign(tags nbt.Compound) nbt.Compound {
	for _, name := range signLines {
		line, _ := nbt.Get[nbt.String](tags, name)
		parsed, err := text.Parse(string(line))
		if errors.Is(err, text.ErrNone) {
			continue
		}
		if err != nil {
			parsed = text.Of(string(line))
		}
		setSignLine(&tags, name, parsed)
	}
	return tags
}

// setSignLine leaves the old line if a tag could not hold the new one.
func setSignLine(tags *nbt.Compound, name string, line text.Component) {
	if line.Check() == nil {
		*tags = slices.Clone(*tags)
		tags.Set(name, nbt.String(line.JSON()))
	}
}

// fillInSign replaces the selectors and scores in a sign's lines. Any other line stays as it is stored.
func fillInSign(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) nbt.Compound {
	for _, name := range signLines {
		line, _ := nbt.Get[nbt.String](saved, name)
		parsed, err := text.Parse(string(line))
		if err != nil {
			continue
		}
		filled, err := s.Level.Commands.FillIn(s.Level.SenderAt(entity.SignSender, "Sign", pos), parsed, nil)
		if err == nil && filled.JSON() != parsed.JSON() {
			setSignLine(&saved, name, filled)
		}
	}
	return saved
}

// clickSign runs the command of each line whose outermost text has one. It takes
// the click in any case, so only a sneaking player builds against a sign.
func clickSign(s *behaviour.Set, c behaviour.Click) bool {
	saved := s.DataAt(c.Pos)
	from := s.Level.SenderAt(entity.SignSender, c.Player.Name, c.Pos)
	from.Entity, from.Stats = &c.Player.Entity, entity.LoadCommandStats(saved)
	for _, name := range signLines {
		line, _ := nbt.Get[nbt.String](saved, name)
		parsed, err := text.Parse(string(line))
		if err == nil && parsed.Click != nil && parsed.Click.Action == text.RunCommand {
			s.Level.Commands.Run(from, parsed.Click.Value)
		}
	}
	return true
}

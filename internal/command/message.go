package command

import (
	"cmp"
	"slices"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

var invalidJSON = text.Phrase{Key: "commands.tellraw.jsonException", English: "Invalid json: %s"}

// Message reads the rest of the line. If asked to, it turns each selector into the names
// that it matches, of which there must be one.
func (c *Call) Message(fillsIn bool) text.Component {
	rest := c.Rest()
	if !fillsIn || !strings.Contains(rest, "@") {
		return text.Of(rest)
	}
	var message text.Component
	for i, word := range strings.Split(rest, " ") {
		if i > 0 {
			message.Extra = append(message.Extra, text.Of(" "))
		}
		message.Extra = append(message.Extra, c.messageWord(word))
	}
	return message
}

func (c *Call) messageWord(word string) text.Component {
	if c.Failed() || !IsSelector(word) {
		return text.Of(word)
	}
	matches, err := c.Select(word, false)
	c.Fail(err)
	if len(matches) == 0 {
		c.Fail(PlayerNotFound(word))
	}
	return c.displayNames(matches)
}

// JSON reads the rest of the line as lenient JSON text, and fills it in for a reader.
// What it returns is safe to send, unless the arguments have failed.
func (c *Call) JSON(reader *play.Session) text.Component {
	typed := c.Rest()
	if c.Failed() {
		return text.Component{}
	}
	c.Spend(len(typed) * workPerParsedByte)
	parsed, err := text.Parse(typed)
	if err != nil {
		c.Fail(Refuse(invalidJSON, text.Of(err.Error())))
		return text.Component{}
	}
	filled, err := c.FillIn(parsed, &reader.Player.Entity)
	c.Fail(err)
	c.SpendOnMessage(filled)
	return filled
}

// FillIn replaces the selectors and scores in a text, but for those in hover texts,
// and checks that clients can show the result. The reader may be nil.
func (c *Call) FillIn(message text.Component, reader *entity.Entity) (text.Component, error) {
	filled, err := c.fillIn(message, reader)
	if err != nil {
		return text.Component{}, err
	}
	err = filled.Check()
	if err != nil {
		return text.Component{}, Refuse(invalidJSON, text.Of(err.Error()))
	}
	return filled, nil
}

func (c *Call) fillIn(part text.Component, reader *entity.Entity) (_ text.Component, err error) {
	part.With, err = c.fillInEach(part.With, reader)
	if err != nil {
		return part, err
	}
	part.Extra, err = c.fillInEach(part.Extra, reader)
	if err != nil {
		return part, err
	}
	switch part.Kind {
	case text.KindSelector:
		return c.fillInSelector(part)
	case text.KindScore:
		part.Score, err = c.fillInScore(part.Score, reader)
	}
	return part, err
}

func (c *Call) fillInEach(parts []text.Component, reader *entity.Entity) (_ []text.Component, err error) {
	filled := slices.Clone(parts)
	for i := 0; i < len(filled) && err == nil; i++ {
		filled[i], err = c.fillIn(filled[i], reader)
	}
	return filled, err
}

func (c *Call) fillInSelector(part text.Component) (text.Component, error) {
	matches, err := c.Select(part.Text, false)
	names := c.displayNames(matches).Append(part.Extra...)
	names.Style = part.Style
	return names, err
}

func (c *Call) fillInScore(score text.Score, reader *entity.Entity) (text.Score, error) {
	switch {
	case IsSelector(score.Name):
		matches, err := c.Select(score.Name, false)
		if len(matches) != 1 {
			return score, cmp.Or(err, entityNotFound(score.Name))
		}
		score.Name = NameOf(matches[0])
	case score.Name == "*" && reader != nil:
		score.Name = NameOf(reader)
	}
	if score.Value == "" {
		score.Value = c.scoreText(score.Name, score.Objective)
	}
	return score, nil
}

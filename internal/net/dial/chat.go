package dial

import (
	"errors"

	"mc47/internal/net/packet"
	"mc47/internal/text"
)

// PlainText spells chat as text.Component.String does. What is not a component stays as it is.
func PlainText(chat packet.Chat) string {
	component, err := chat.Component()
	if err != nil && !errors.Is(err, text.ErrNone) {
		return string(chat)
	}
	return component.String()
}

package entity

import (
	"cmp"

	"mc47/internal/text"
)

// DeathOfNamed is what the owner of a pet with a name is told of its death.
func (lv *Living) DeathOfNamed(d Damage) text.Component {
	message := text.Translate("death.attack."+d.Cause.key, text.Of(lv.CustomName()))
	by := cmp.Or(d.By, d.Direct)
	switch {
	case by == nil:
	case by.Player != nil:
		message.With = append(message.With, text.Of(by.Player.Name))
	case by.CustomName() != "":
		message.With = append(message.With, text.Of(by.CustomName()))
	default:
		message.With = append(message.With, text.Translate("entity."+by.Kind.Name+".name"))
	}
	return message
}

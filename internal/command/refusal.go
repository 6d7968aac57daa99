package command

import (
	"errors"

	"mc47/internal/text"
)

// Refusal is why a command did nothing, in words that a client can translate.
type Refusal struct{ Reason text.Component }

// Refuse returns a Refusal.
func Refuse(reason text.Phrase, with ...text.Component) error { return &Refusal{reason.With(with...)} }

// RefuseBecause adds the cause to a phrase of vanilla's that names none.
func RefuseBecause(reason text.Phrase, cause error) error {
	return &Refusal{reason.With().Append(text.Of(": " + cause.Error()))}
}

func (r *Refusal) Error() string { return r.Reason.Plain() }

// Is makes refusals of one key equal, whatever their arguments.
func (r *Refusal) Is(target error) bool {
	other, ok := target.(*Refusal)
	return ok && other.Reason.Kind == r.Reason.Kind && other.Reason.Text == r.Reason.Text
}

// The refusals that any command line can meet.
var (
	ErrUnknown    = Refuse(text.Phrase{Key: "commands.generic.notFound", English: "Unknown command. Try /help for a list of commands"})
	ErrPermission = Refuse(text.Phrase{Key: "commands.generic.permission", English: "You do not have permission to use this command"})
	// ErrUsage is what a command returns to have its usage shown.
	ErrUsage = Refuse(usage)
)

var usage = text.Phrase{Key: "commands.generic.usage", English: "Usage: %s"}

// reasonOf is what a sender is told of an error.
func reasonOf(err error) text.Component {
	var refusal *Refusal
	if errors.As(err, &refusal) {
		return refusal.Reason
	}
	return text.Of(err.Error())
}

// Usage is ErrUsage for one form of a command. Without English it shows the whole command's.
func Usage(key, english string) error {
	return Refuse(usage, text.Phrase{Key: key, English: english}.With())
}

// Misuse is a refusal that vanilla shows as a usage.
func Misuse(reason text.Phrase, with ...text.Component) error {
	return Refuse(usage, reason.With(with...))
}

// usageRefusal completes ErrUsage, or what Usage made, with the command's own.
func (c *Call) usageRefusal(err error) error {
	given := reasonOf(err).With
	switch {
	case len(given) == 0:
		return Refuse(usage, c.command.UsageText())
	case given[0].Kind == text.KindTranslation && given[0].English == "":
		return Usage(given[0].Text, c.command.String())
	}
	return err
}

package command

import (
	"regexp"
	"slices"
	"strings"
)

// form is one way to write a command in full: a slot for each word.
type form []slot

// slot is a fixed word, or a placeholder such as <player>.
type slot struct {
	text  string
	fixed bool
}

// A usage is made of placeholders, which are plain words in brackets, and of groups,
// which hold choices between bars. " OR /name " begins another usage.
var usageToken = regexp.MustCompile(`[<\[][\w ]+[>\]]|[<\[>\]|]|[\w-]+`)

// syntax lists the forms that a command's usage allows. What is optional comes
// last, so a form with all of it also serves for those without.
func (c *Command) syntax() (forms []form) {
	for usage := range strings.SplitSeq(c.Usage, " OR /"+c.Name+" ") {
		tokens := usageToken.FindAllString(usage, -1)
		forms = append(forms, parseChoices(&tokens)...)
	}
	return forms
}

// parseChoices consumes tokens up to the end of their group.
func parseChoices(tokens *[]string) (all []form) {
	choice := []form{nil}
	for len(*tokens) > 0 {
		token := (*tokens)[0]
		*tokens = (*tokens)[1:]
		switch token {
		case ">", "]":
			return append(all, choice...)
		case "|":
			all, choice = append(all, choice...), []form{nil}
		case "<", "[":
			choice = followedBy(choice, parseChoices(tokens))
		default:
			text := strings.Trim(token, "<[]>")
			fixed := text == token && text == strings.ToLower(text) // a bare dataTag is not typed as such
			choice = followedBy(choice, []form{{{text, fixed}}})
		}
	}
	return append(all, choice...)
}

func followedBy(heads, tails []form) (joined []form) {
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, slices.Concat(head, tail))
		}
	}
	return joined
}

// slotsAfter returns what can follow some words. A message takes all the rest of a line.
func slotsAfter(forms []form, words []string) (slots []slot) {
	for _, word := range words {
		var spelled, others []form
		for _, f := range forms {
			switch {
			case len(f) == 0:
			case f[0] == slot{text: "message"}:
				others = append(others, f)
			case f[0] == slot{word, true} || !f[0].fixed:
				spelled = append(spelled, f[1:])
			default:
				others = append(others, f[1:])
			}
		}
		forms = spelled
		if len(spelled) == 0 { // it may be a short form, as 1 is for creative
			forms = others
		}
	}
	for _, f := range forms {
		if len(f) > 0 && !slices.Contains(slots, f[0]) {
			slots = append(slots, f[0])
		}
	}
	return slots
}

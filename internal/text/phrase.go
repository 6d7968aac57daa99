package text

import (
	"strconv"
)

// Phrase is a sentence that clients know by a key, with its English for readers that are
// no client. Both fill in their arguments as a translation does. Without a key, clients
// get the English too.
type Phrase struct{ Key, English string }

// With fills in the arguments.
func (p Phrase) With(arguments ...Component) Component {
	c := Component{Kind: KindTranslation, Text: p.Key, English: p.English, With: arguments}
	if p.Key == "" {
		return Of(c.Plain())
	}
	return c
}

// Number is a whole number in decimal.
func Number[N ~int | ~int32 | ~int64](n N) Component { return Of(strconv.FormatInt(int64(n), 10)) }

package text

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// String spells a component without its style, as traces do: a translation is
// key(argument,argument), a score score(name,objective,value), and a selector selector(text).
func (c Component) String() string {
	var out strings.Builder
	c.spell(&out)
	return out.String()
}

func (c Component) spell(out *strings.Builder) {
	switch c.Kind {
	case KindText:
		out.WriteString(c.Text)
	case KindTranslation:
		spellCall(out, c.Text, c.With...)
	case KindScore:
		spellCall(out, "score", Of(c.Score.Name), Of(c.Score.Objective), Of(c.Score.Value))
	case KindSelector:
		spellCall(out, "selector", Of(c.Text))
	}
	for _, child := range c.Extra {
		child.spell(out)
	}
}

func spellCall(out *strings.Builder, name string, arguments ...Component) {
	out.WriteString(name + "(")
	for i, argument := range arguments {
		if i > 0 {
			out.WriteByte(',')
		}
		argument.spell(out)
	}
	out.WriteByte(')')
}

// Plain is the words that a client without a language file would show: a
// translation without English has its key as its format. Translations can multiply their
// arguments, so no more are filled in after MaxLength bytes or pieces.
func (c Component) Plain() string {
	var p plainText
	p.add(c)
	return p.out.String()
}

type plainText struct {
	out  strings.Builder
	work int
}

func (p *plainText) add(c Component) {
	p.work += 1 + len(c.Text) + len(c.Score.Value)
	switch c.Kind {
	case KindTranslation:
		p.translate(c)
	case KindScore:
		p.out.WriteString(c.Score.Value)
	default:
		p.out.WriteString(c.Text)
	}
	for _, child := range c.Extra {
		p.add(child)
	}
}

// placeholder is all that a translation may do with a percent sign.
var placeholder = regexp.MustCompile(`%(%|s|0*[1-9]\d{0,8}\$s)`)

func (p *plainText) translate(c Component) {
	format := cmp.Or(c.English, c.Text)
	written, next := 0, 0
	for _, span := range placeholder.FindAllStringIndex(format, -1) {
		p.out.WriteString(format[written:span[0]])
		written = span[1]
		mark := format[span[0]:span[1]]
		switch mark {
		case "%%":
			p.out.WriteByte('%')
		case "%s":
			p.addArgument(c.With, next)
			next++
		default:
			number, _ := strconv.Atoi(strings.Trim(mark, "%$s")) // the pattern allows only digits
			p.addArgument(c.With, number-1)
		}
	}
	p.out.WriteString(format[written:])
}

func (p *plainText) addArgument(arguments []Component, index int) {
	if index < len(arguments) && p.work < MaxLength {
		p.add(arguments[index])
	}
}

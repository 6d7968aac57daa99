package config

// Parts are what the strict rules are made of.
type Parts struct {
	SequenceNumbers, LagCompensation, CheckMoves, CheckActions, MendTracker, Reconciliation Part

	ReportOnly bool
}

// Part is a switch that follows the rules unless it is set.
type Part uint8

// The states of a Part.
const (
	Auto Part = iota
	Off
	On
)

func (p Part) String() string { return [...]string{"auto", "false", "true"}[p] }

// Has reports whether a part is on.
func (c *Config) Has(p Part) bool { return p == On || p == Auto && c.Rules == "strict" }

// Sequenced reports whether clients are sent sequence numbers.
func (c *Config) Sequenced() bool { return c.Has(c.SequenceNumbers) || c.needsSequenceNumbers() }

func (c *Config) needsSequenceNumbers() bool {
	return c.Has(c.LagCompensation) || c.Has(c.CheckMoves) || c.Has(c.Reconciliation)
}

func part(field *Part) parser {
	var on bool
	plain := boolean(&on)
	return parser{placeholder: "BOOL|auto", allowed: "auto, " + plain.allowed, isSwitch: true, parse: func(typed string) bool {
		valid := plain.parse(typed)
		switch {
		case !valid:
			*field = Auto
		case on:
			*field = On
		default:
			*field = Off
		}
		return valid || word(typed) == Auto.String()
	}}
}

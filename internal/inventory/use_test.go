package inventory

import (
	"testing"

	"mc47/internal/item"
)

func TestAnEqualStackIsNotTheOneInUse(t *testing.T) {
	const held, beside = 36, 37
	apples := item.One(item.Apple).WithCount(5)
	for name, c := range map[string]struct {
		clicks []Click
		goesOn bool
	}{
		"swapped":            {[]Click{{Slot: beside, Mode: NumberKey}}, false},
		"taken and put back": {[]Click{{Slot: held}, {Slot: held}}, false},
		"topped up":          {[]Click{{Slot: beside}, {Slot: held}}, true},
		"halved":             {[]Click{{Slot: held, Button: Right}}, true},
	} {
		p := &Player{}
		p.Main[0], p.Main[1] = apples, apples
		w := Own(p, nil)
		p.BeginUse()
		for _, click := range c.clicks {
			w.Click(click)
		}
		if (p.Used() != nil) != c.goesOn {
			t.Errorf("%s: in use is %v", name, p.Used())
		}
	}
}

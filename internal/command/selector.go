package command

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/geom"
)

// selector is a parsed @p, @a, @r or @e.
type selector struct {
	variable byte
	centre   geom.BlockPos
	numbers  map[string]int
	name     wanted
	kind     wanted
}

// wanted is a name that must match, or with ! must not. The zero value takes any.
type wanted struct {
	name    string
	negated bool
}

func (w wanted) takes(name string) bool { return w.name == "" || (w.name == name) != w.negated }

var (
	positionalKeys = []string{"x", "y", "z", "r"}
	numberKeys     = []string{"x", "y", "z", "r", "rm", "dx", "dy", "dz", "c", "m", "l", "lm", "rx", "rxm", "ry", "rym"}
)

// parseSelector refuses what it does not know. Vanilla ignores that, so that
// a typing error in "kill @e[tpye=Item]" kills everyone.
func parseSelector(word string, origin geom.Vec) (*selector, error) {
	s := &selector{variable: word[1], numbers: map[string]int{}}
	list, closed := strings.CutSuffix(strings.TrimPrefix(word[2:], "["), "]")
	if len(word) > 2 && !closed {
		return nil, fmt.Errorf("%s lacks its ]. A selector has no spaces", word)
	}
	for i, argument := range strings.Split(list, ",") {
		key, value, named := strings.Cut(argument, "=")
		if !named && i < len(positionalKeys) {
			key, value = positionalKeys[i], argument
		}
		if argument == "" {
			continue
		}
		if err := s.set(key, value); err != nil {
			return nil, fmt.Errorf("In %s, %w", word, err)
		}
	}
	at := origin.Block()
	s.centre = geom.BlockPos{X: s.number("x", at.X), Y: s.number("y", at.Y), Z: s.number("z", at.Z)}
	return s, nil
}

func (s *selector) set(key, value string) error {
	name, negated := strings.CutPrefix(value, "!")
	switch {
	case key == "name" && name != "":
		s.name = wanted{name, negated}
	case key == "type":
		if entity.KindNamed(name) == nil {
			return fmt.Errorf("'%s' is not a type of entity", name)
		}
		s.kind = wanted{name, negated}
	case slices.Contains(numberKeys, key):
		n, err := strconv.ParseInt(value, 10, 32)
		if err != nil {
			return fmt.Errorf("%s cannot be '%s': use a whole number", key, value)
		}
		s.numbers[key] = int(n)
	default:
		return fmt.Errorf("'%s=%s' is unknown: use name, type, %s", key, value, strings.Join(numberKeys, ", "))
	}
	return nil
}

func (s *selector) number(key string, otherwise int) int {
	if n, given := s.numbers[key]; given {
		return n
	}
	return otherwise
}

// choose returns the matches, nearest first unless they are random.
func (s *selector) choose(c *Call, playersOnly bool) []*entity.Entity {
	found := slices.DeleteFunc(s.candidates(c, playersOnly), func(t *entity.Entity) bool { return !s.takes(t) })
	if s.variable == 'r' {
		c.World.Rand.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	} else {
		corner := s.centre.Corner()
		slices.SortStableFunc(found, func(a, b *entity.Entity) int { return cmp.Compare(a.Pos.DistSq(corner), b.Pos.DistSq(corner)) })
	}
	count := s.number("c", 0)
	if count == 0 && (s.variable == 'p' || s.variable == 'r') {
		count = 1
	}
	if count < 0 {
		slices.Reverse(found)
	}
	if count != 0 {
		found = found[:min(len(found), max(count, -count))]
	}
	return found
}

// candidates includes the dead only for @a, as in vanilla.
func (s *selector) candidates(c *Call, playersOnly bool) (all []*entity.Entity) {
	for _, session := range c.sessions() {
		if s.variable == 'a' || session.Player.Alive() {
			all = append(all, &session.Player.Entity)
		}
	}
	if !playersOnly && (s.variable == 'e' || s.variable == 'r' && s.kind.name != "") {
		for _, e := range c.Level.Entities() {
			if e.Player == nil && !e.Removed {
				all = append(all, e)
			}
		}
	}
	return all
}

func (s *selector) takes(t *entity.Entity) bool {
	return s.name.takes(NameOf(t)) && s.kind.takes(t.Kind.Name) && s.takesPlayer(t.Player) &&
		s.inRadius(t.Pos) && s.inBox(t) && s.faces("rym", "ry", t.Yaw) && s.faces("rxm", "rx", t.Pitch)
}

// takesPlayer tests the game mode and the level, where a negative number means any.
func (s *selector) takesPlayer(p *entity.Player) bool {
	mode, least, most := s.number("m", -1), s.number("lm", -1), s.number("l", -1)
	if p == nil {
		return max(mode, least, most) < 0
	}
	level := p.Experience.Level
	return (mode < 0 || mode == int(p.Mode)) && level >= least && (most < 0 || level <= most)
}

// inRadius drops the fraction of the squared distance from the block's centre, as vanilla does.
func (s *selector) inRadius(pos geom.Vec) bool {
	least, most := s.number("rm", -1), s.number("r", -1)
	squared := int(pos.DistSq(s.centre.Centre()))
	return (least < 0 || squared >= least*least) && (most < 0 || squared <= most*most)
}

func (s *selector) inBox(e *entity.Entity) bool {
	if !s.has("dx", "dy", "dz") {
		return true
	}
	dx, dy, dz := s.number("dx", 0), s.number("dy", 0), s.number("dz", 0)
	box := geom.Box{
		Min: s.centre.Add(min(dx, 0), min(dy, 0), min(dz, 0)).Corner(),
		Max: s.centre.Add(max(dx, 0)+1, max(dy, 0)+1, max(dz, 0)+1).Corner(),
	}
	return box.Overlaps(&e.Box)
}

// faces tests an angle against a range, which may pass through 0.
func (s *selector) faces(fromKey, toKey string, angle float32) bool {
	const circle = 360
	wrap := func(degrees int) int { return (degrees%circle + circle) % circle }
	from, to := s.number(fromKey, 0), s.number(toKey, circle-1)
	return !s.has(fromKey, toKey) || wrap(geom.Floor(float64(angle))-from) <= wrap(to-from)
}

func (s *selector) has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		_, given := s.numbers[key]
		return given
	})
}

package config

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// VanillaProfile names the knockback profile that is always there, and never changes.
const VanillaProfile = "vanilla"

const maxSpeed = 3.9 // that S12 can carry

// Profile is a kind of knockback. The rows of fields say what each part means.
type Profile struct {
	Friction                            float64
	Horizontal, Vertical, VerticalLimit float32
	SprintHorizontal                    float32
	SprintVertical                      float64
	HitDelay                            int
	Rods, Snowballs, Eggs               bool
}

// field is a setting inside a profile.
type field struct {
	key, fallback string
	parser
	text func() string
}

func (p *Profile) fields() []field {
	flag := func(key string, v *bool) field {
		return field{key, "false", boolean(v), func() string { return strconv.FormatBool(*v) }}
	}
	return []field{
		decimal("friction", "2", &p.Friction, 1, 100),
		decimal("horizontal", "0.4", &p.Horizontal, 0, maxSpeed),
		decimal("vertical", "0.4", &p.Vertical, 0, maxSpeed),
		decimal("vertical-limit", "0.4", &p.VerticalLimit, 0, maxSpeed),
		decimal("sprint-horizontal", "0.5", &p.SprintHorizontal, 0, maxSpeed),
		decimal("sprint-vertical", "0.1", &p.SprintVertical, 0, maxSpeed),
		{"hit-delay", "10", between(&p.HitDelay, 0, 100), func() string { return strconv.Itoa(p.HitDelay) }},
		flag("rods", &p.Rods), flag("snowballs", &p.Snowballs), flag("eggs", &p.Eggs),
	}
}

func decimal[F float32 | float64](key, fallback string, v *F, low, high float64) field {
	allowed := fmt.Sprintf("a number from %g to %g, with a point before any decimals", low, high)
	return field{key, fallback, parser{allowed: allowed, parse: func(typed string) bool {
		n, err := strconv.ParseFloat(word(typed), 64)
		*v = F(n)
		return err == nil && low <= n && *v <= F(high)
	}}, func() string { return fmt.Sprint(*v) }}
}

// NewProfile returns vanilla's knockback.
func NewProfile() (p Profile) {
	for _, f := range p.fields() {
		f.parse(f.fallback)
	}
	return p
}

// ProfileKeys lists what With takes.
func ProfileKeys() (keys []string) {
	for _, f := range new(Profile).fields() {
		keys = append(keys, f.key)
	}
	return keys
}

// With returns the profile with one value changed. An error begins with the origin.
func (p Profile) With(key, typed, origin string) (Profile, error) {
	for _, f := range p.fields() {
		if f.key == word(key) {
			err := setting{key: f.key, parser: f.parser}.set(typed, origin)
			return p, err
		}
	}
	return p, unknown(key, ProfileKeys(), origin)
}

// Check says why the file could not have the profile.
func (p Profile) Check() error {
	for _, f := range p.fields() {
		_, err := p.With(f.key, f.text(), "knockback")
		if err != nil {
			return err
		}
	}
	return nil
}

// String is the profile as the file would have it.
func (p Profile) String() string {
	var pairs []string
	for _, f := range p.fields() {
		pairs = append(pairs, f.key+": "+f.text())
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

var (
	profileName = regexp.MustCompile(`^[a-z0-9_-]{1,32}$`)
	playerName  = regexp.MustCompile(`^[!-~]{1,16}$`)
)

// CheckProfileName says why a name, in lower case, cannot be that of a new profile.
func CheckProfileName(name string) error {
	if name == VanillaProfile {
		return errors.New("the profile vanilla cannot be changed: use another name")
	} else if !profileName.MatchString(name) {
		return fmt.Errorf("a profile cannot be named %.40q: use up to 32 letters, digits, - and _", name)
	}
	return nil
}

func profiles(field *map[string]Profile) parser {
	const allowed = "names with values under them, such as {combo: {hit-delay: 1, vertical: 0.3}}"
	return table(field, allowed, func(name string, values *yaml.Node, at locator) (Profile, error) {
		p := NewProfile()
		if err := CheckProfileName(name); err != nil {
			return p, fmt.Errorf("%s: %w", at(values), err)
		}
		err := eachPair(values, at, "the profile "+name, "indented keys with values, such as vertical: 0.3", func(key, value *yaml.Node) (err error) {
			if !isPlain(value) {
				return fmt.Errorf("%s: %.40s takes one plain value", at(key), key.Value)
			}
			p, err = p.With(key.Value, value.Value, at(key))
			return err
		})
		return p, err
	})
}

func assignments(field *map[string]string) parser {
	const allowed = "players' names with a profile each, such as {Steve: combo}"
	return table(field, allowed, func(name string, profile *yaml.Node, at locator) (string, error) {
		if !playerName.MatchString(name) || !isPlain(profile) || !profileName.MatchString(word(profile.Value)) {
			return "", fmt.Errorf("%s: %.40q needs to be a player's name, with a profile's name after it", at(profile), name)
		}
		return word(profile.Value), nil
	})
}

// checkKnockback refuses the name of a profile that is not there.
func (c *Config) checkKnockback() error {
	known := append([]string{VanillaProfile}, slices.Sorted(maps.Keys(c.KnockbackProfiles))...)
	var errs []error
	check := func(user, name string) {
		if !slices.Contains(known, name) {
			errs = append(errs, fmt.Errorf("%s: knockback-profiles has no %q: use %s", user, name, either(known)))
		}
	}
	check("knockback", c.Knockback)
	for _, player := range slices.Sorted(maps.Keys(c.KnockbackPlayers)) {
		check("knockback-players: "+player, c.KnockbackPlayers[player])
	}
	return errors.Join(errs...)
}

func profileNamed(field *string) parser {
	return parser{placeholder: "PROFILE", allowed: "vanilla, or a name from knockback-profiles", parse: func(typed string) bool {
		*field = word(typed)
		return profileName.MatchString(*field)
	}}
}

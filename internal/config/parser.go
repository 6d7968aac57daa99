package config

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// maxText keeps a password within an RCON packet, and a MOTD within the status reply.
const maxText = 1000

// parser turns what a user typed into one field of a Config.
type parser struct {
	placeholder string            // stands for the value in --help
	allowed     string            // completes "use ..."
	parse       func(string) bool // sets the field, and reports whether the value is allowed
	isSwitch    bool              // the flag alone means true
	isList      bool              // the file may hold a YAML list, in place of commas
	isTable     bool              // a flag holds YAML, as the file does
	isSecret    bool              // errors do not repeat the value

	// parseNode is parse for what has a structure in the file. It names each fault, and returns the value as parse takes it.
	parseNode func(key string, n *yaml.Node, at locator) (typed string, err error)
}

// word drops the case and the padding, which mean nothing outside free text.
func word(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

func folder(field *string) parser {
	return parser{placeholder: "DIR", allowed: "the path of a folder", parse: func(typed string) bool {
		*field = expandHome(typed)
		return typed != ""
	}}
}

// path may be empty.
func path(field *string) parser {
	return parser{placeholder: "PATH", allowed: "a path", parse: func(typed string) bool {
		*field = expandHome(typed)
		return true
	}}
}

func text(field *string) parser {
	allowed := fmt.Sprintf("UTF-8 text of up to %d characters", maxText)
	return parser{placeholder: "TEXT", allowed: allowed, parse: func(typed string) bool {
		*field = typed
		return utf8.ValidString(typed) && utf8.RuneCountInString(typed) <= maxText
	}}
}

func secret(field *string) parser {
	p := text(field)
	p.isSecret = true
	return p
}

// between reads decimal only, so 010 is ten.
func between[N int | int64](field *N, low, high N) parser {
	allowed := fmt.Sprintf("a whole number from %d to %d", low, high)
	return parser{placeholder: "N", allowed: allowed, parse: func(typed string) bool {
		n, err := strconv.ParseInt(word(typed), 10, 64)
		*field = N(n)
		return err == nil && int64(low) <= n && n <= int64(high)
	}}
}

func boolean(field *bool) parser {
	const allowed = "true or false (or yes, no, on, off, 1, 0)"
	return parser{placeholder: "BOOL", allowed: allowed, isSwitch: true, parse: func(typed string) bool {
		*field = slices.Contains([]string{"true", "yes", "on", "1"}, word(typed))
		return *field || slices.Contains([]string{"false", "no", "off", "0"}, word(typed))
	}}
}

func oneOf[S ~string](field *S, choices ...S) parser {
	var names []string
	for _, choice := range choices {
		names = append(names, string(choice))
	}
	return parser{placeholder: strings.Join(names, "|"), allowed: either(names), parse: func(typed string) bool {
		i := slices.IndexFunc(names, func(name string) bool { return strings.ToLower(name) == word(typed) })
		if i >= 0 {
			*field = choices[i]
		}
		return i >= 0
	}}
}

// numbered accepts a name or its index.
func numbered[N ~uint8](field *N, names ...string) parser {
	allowed := fmt.Sprintf("%s (or 0 to %d)", either(names), len(names)-1)
	return parser{placeholder: strings.Join(names, "|"), allowed: allowed, parse: func(typed string) bool {
		for i, name := range names {
			if word(typed) == name || word(typed) == strconv.Itoa(i) {
				*field = N(i)
				return true
			}
		}
		return false
	}}
}

func either(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// address takes a port alone for that port on every interface.
func address(field *string) parser {
	const allowed = "HOST:PORT, [IPV6]:PORT, :PORT or PORT, with a port from 0 to 65535"
	return parser{placeholder: "HOST:PORT", allowed: allowed, parse: func(typed string) bool {
		*field = strings.TrimSpace(typed)
		if !strings.Contains(*field, ":") {
			*field = ":" + *field
		}
		host, port, splitErr := net.SplitHostPort(*field)
		_, portErr := strconv.ParseUint(port, 10, 16)
		return splitErr == nil && portErr == nil && isHost(host)
	}}
}

func isHost(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || !strings.ContainsFunc(host, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_", r)
	})
}

// optional lets a value be empty, which turns its feature off.
func optional(p parser, field *string) parser {
	parse := p.parse
	p.allowed += ", or nothing"
	p.parse = func(typed string) bool {
		*field = ""
		return word(typed) == "" || parse(typed)
	}
	return p
}

func baseURL(field *string) parser {
	const allowed = "an http:// or https:// URL without a query"
	return parser{placeholder: "URL", allowed: allowed, parse: func(typed string) bool {
		*field = strings.TrimRight(strings.TrimSpace(typed), "/")
		u, err := url.Parse(*field)
		return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.ContainsAny(*field, "?#")
	}}
}

// set parses typed into the setting's field. origin says where the user typed it.
func (s setting) set(typed, origin string) error {
	switch {
	case s.isTable:
		return s.parseTable(s.key, typed, origin)
	case s.parse(typed):
		return nil
	case s.isSecret || len(typed) > maxText:
		return fmt.Errorf("%s: %s cannot have this value: use %s", origin, s.key, s.allowed)
	}
	return fmt.Errorf("%s: %s cannot be %q: use %s", origin, s.key, typed, s.allowed)
}

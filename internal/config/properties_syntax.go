package config

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"

	"github.com/magiconair/properties"
)

var (
	// Java escapes an emoji as two halves, which the library would lose.
	surrogatePair = regexp.MustCompile(`\\\\|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)

	// A logical line is a comment, or goes on after each backslash that ends a line.
	logicalLine  = regexp.MustCompile(`(?m)^[ \t\f]*(?:[#!].*|(?:[^\\\n]|\\(?s:.))+)`)
	continuation = regexp.MustCompile(`(\\\\)|\\\n[ \t\f]*`)
	emptyKey     = regexp.MustCompile(`^[ \t\f]*[=:].*`)
)

// joinLines leaves nothing that Java reads and the library does not: an empty key, or a
// break within a key or an escape. Later lines keep their numbers.
func joinLines(text []byte) []byte {
	return logicalLine.ReplaceAllFunc(append(text, '\n'), func(line []byte) []byte {
		joined := emptyKey.ReplaceAll(continuation.ReplaceAll(line, []byte("$1")), nil)
		breaks := bytes.Count(line, []byte("\n"))
		return append(joined, strings.Repeat("\n", breaks)...)
	})
}

// propertiesText decodes the file, and gives it one kind of line end.
func propertiesText(data []byte) []byte {
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(ToUTF8(data))))
}

// parseProperties returns the values by their keys in lower case. Vanilla reads
// only that spelling, so it wins, and the keys that differ from it in vain are outspelled.
func parseProperties(text []byte) (values map[string]string, outspelled []string, err error) {
	text = surrogatePair.ReplaceAllFunc(joinLines(text), func(escape []byte) []byte {
		var high, low rune
		if _, err := fmt.Sscanf(string(escape), `\u%4x\u%4x`, &high, &low); err != nil {
			return escape // an escaped backslash
		}
		return []byte(string(utf16.DecodeRune(high, low)))
	})
	loader := properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}
	parsed, err := loader.LoadBytes(text)
	if err != nil {
		return nil, nil, err
	}
	spelled := parsed.Map()
	values = map[string]string{}
	for _, key := range parsed.Keys() {
		vanillas, spelledRight := spelled[word(key)]
		if spelledRight && vanillas != spelled[key] {
			outspelled = append(outspelled, key)
			continue
		}
		values[word(key)] = spelled[key]
	}
	return values, outspelled, nil
}

// WithProperty returns a properties file with one value changed or added.
func WithProperty(data []byte, key, value string) []byte {
	if bytes.IndexByte(data, 0) >= 0 { // UTF-16
		data = ToUTF8(data)
	}
	line := regexp.MustCompile(`(?im)(^\x{FEFF}?|\r)[ \t]*` + regexp.QuoteMeta(key) + `[ \t=:][^\r\n]*`)
	if line.Match(data) {
		return line.ReplaceAll(data, []byte("${1}"+key+"="+value))
	}
	if len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")) {
		data = append(data, '\n')
	}
	return fmt.Appendf(data, "%s=%s\n", key, value)
}

package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

// maxPreset is room for 256 layers, and fits a string of level.dat in any script.
const maxPreset = 16_000

// levelTypes are vanilla's generators, as level.dat spells them.
var levelTypes = []string{"default", "amplified", "largeBiomes", "customized", "default_1_1", "flat"}

// preset checks only the length: the generator reads it, and only for a new world.
func preset(field *string) parser {
	allowed := fmt.Sprintf("a flat preset of up to %d bytes", maxPreset)
	return parser{placeholder: "PRESET", allowed: allowed, parse: func(typed string) bool {
		*field = strings.TrimSpace(typed)
		return utf8.ValidString(typed) && len(typed) <= maxPreset
	}}
}

// expandHome replaces a leading ~, which no shell does in a file or after an equals sign.
// What exists only under a folder that is really named ~ is still found.
func expandHome(typed string) string {
	rest, hasTilde := strings.CutPrefix(typed, "~")
	if !hasTilde || rest != "" && !os.IsPathSeparator(rest[0]) {
		return typed
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return typed
	}
	expanded := filepath.Join(home, rest)
	if exists(typed) && !exists(expanded) {
		return typed
	}
	return expanded
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"go.yaml.in/yaml/v3"
)

// DecodeFile lays a plugin's settings file over its defaults. A missing file changes nothing, and an unknown key is an error.
func DecodeFile(path string, into any) error {
	data, err := ReadFile(path, maxFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(strings.NewReader(withPlainSpaces(string(ToUTF8(data)))))
	decoder.KnownFields(true)
	for err == nil { // a line of dashes begins another document
		err = decoder.Decode(into)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}

package config

import (
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// sample is a copy of the repository's config.yaml, which embed cannot reach.
//
//go:embed sample.yaml
var sample string

// firstSampleSum is the SHA-256 of the first release's sample, which set every key to its default.
const firstSampleSum = "de8d1048a074fc50df229cb9eb5f58d2809de41ca7891b8acf0faaee27d1d2ef"

// isFirstSample reports whether a file is that sample, and so holds no choice of the host's.
func isFirstSample(data []byte) bool {
	// That release's init put the last of these before each key that server.properties set.
	unsaved := strings.NewReplacer("\r\n", "\n", "\r", "\n", "# (set in "+PropertiesFile+") ", "")
	text := strings.TrimSpace(unsaved.Replace(string(ToUTF8(data))))
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) == firstSampleSum
}

// Init writes the sample config.yaml, which sets nothing, into a folder that has none, and returns its path.
func Init(dir string) (string, error) {
	err := os.MkdirAll(dir, 0o777)
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, fileName)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return "", fmt.Errorf("%s is already there, and is left as it is", path)
	} else if err != nil {
		return "", err
	}
	_, err = file.WriteString(sample)
	return path, errors.Join(err, file.Close())
}

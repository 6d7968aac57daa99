package golden

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Export writes everything, uncompressed, to a folder that is new or empty, and counts the files.
func Export(dir string) (files int, _ error) {
	present, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	if len(present) > 0 || dir == "" {
		return 0, fmt.Errorf("%q is not a new or empty folder", dir)
	}
	err = export(dir, "packets.jsonl.gz", Packets)
	if err != nil {
		return 0, err
	}
	files = 1
	err = fs.WalkDir(recordings, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := recordings.ReadFile(name)
		if err != nil {
			return err
		}
		files++
		return export(dir, name, data)
	})
	return files, err
}

func export(dir, name string, data []byte) (err error) {
	name, compressed := strings.CutSuffix(name, ".gz")
	if compressed {
		data, err = gunzip(data)
	}
	if err != nil {
		return err
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	err = os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func gunzip(data []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

package trace

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
)

// The endings of a trace's file name.
const (
	Extension           = ".jsonl"
	CompressedExtension = Extension + ".gz"
)

// CutExtension gives a file's name without its ending, if that is one of a trace.
func CutExtension(file string) (name string, isTrace bool) {
	name, isTrace = strings.CutSuffix(file, CompressedExtension)
	if isTrace {
		return name, true
	}
	return strings.CutSuffix(file, Extension)
}

// maxUnpacked keeps a small file from a stranger from filling the memory.
const maxUnpacked = 64 << 20

// unpack reads a whole gzip stream first, so that damage is not taken for a broken line.
func unpack(r io.Reader) (io.Reader, error) {
	unpacker, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, maxUnpacked+1))
	if len(text) > maxUnpacked {
		return nil, fmt.Errorf("it holds over %d MiB, so use gunzip first", maxUnpacked>>20)
	}
	return bytes.NewReader(text), err
}

package trace

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// maxLine has room for a tick that brings every chunk of a large view, in hex.
const maxLine = 256 << 20

// readLines hands the first line that is not blank to header, and each later
// one to body. Its errors name the file and the line.
func readLines(r io.Reader, file string, header func(line []byte) error, body func(line []byte, number int) error) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	number, started := 1, false
	for ; lines.Scan(); number++ {
		var err error
		line := bytes.TrimSpace(lines.Bytes())
		switch {
		case len(line) == 0:
		case started:
			err = body(line, number)
		default:
			started, err = true, header(line)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", file, number, err)
		}
	}
	err := lines.Err()
	if err != nil {
		return fmt.Errorf("%s:%d: %w", file, number, err)
	}
	if !started {
		return fmt.Errorf("%s:1: the file is empty", file)
	}
	return nil
}

// decodeLine refuses unknown keys, since a mistyped one would check nothing.
func decodeLine(line []byte, into any) error {
	d := json.NewDecoder(bytes.NewReader(line))
	d.DisallowUnknownFields()
	var wrongType *json.UnmarshalTypeError
	err := d.Decode(into)
	switch {
	case errors.As(err, &wrongType) && wrongType.Field == "":
		return fmt.Errorf("unexpected %s", wrongType.Value)
	case errors.As(err, &wrongType):
		return fmt.Errorf("unexpected %s in %q", wrongType.Value, wrongType.Field)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the line is cut short")
	case err != nil:
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	case d.InputOffset() < int64(len(line)):
		return errors.New("the line goes on after its object")
	}
	return nil
}

func readFile[T any](files fs.FS, name string, read func(io.Reader, string) (*T, error)) (*T, error) {
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return read(f, name)
}

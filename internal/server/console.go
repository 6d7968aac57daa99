package server

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"mc47/internal/entity"
)

// Console runs each line of input as a command and writes the reply. When the
// input ends it returns, and the server carries on.
func (s *Server) Console(input io.Reader, output io.Writer) {
	for line := range Lines(input) {
		s.obey(line, output)
	}
}

// maxTyped is how much of a line is kept. It is far more than a command may have, so none runs cut short.
const maxTyped = 64 << 10

// Lines reads what is typed or piped in, without stray keys and empty lines. As in vanilla, CR, LF and CRLF all end a line.
func Lines(input io.Reader) iter.Seq[string] {
	return func(yield func(string) bool) {
		keys := newKeyboard(input)
		var line strings.Builder
		for {
			key, err := keys.next()
			if err == nil && key != enter {
				if isText(key) && line.Len() < maxTyped {
					line.WriteString(key)
				}
				continue
			}
			if line.Len() > 0 && !yield(line.String()) || err != nil {
				return
			}
			line.Reset()
		}
	}
}

func (s *Server) obey(line string, output io.Writer) {
	typed := strings.TrimSpace(line)
	if typed == "" {
		return
	}
	if s.patience.waiting.Load() && strings.TrimPrefix(typed, "/") == "stop" { // no game is left to run it
		s.Stop()
		return
	}
	reply := s.loop.submit(entity.ConsoleSender, line)
	if reply != "" {
		_, _ = fmt.Fprintln(output, Harmless(reply))
	}
}

package server

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"mc47/internal/entity"
)

// Console runs each line of input as a command and writes the reply. When the
// input ends it returns, and the server carries on.
func (s *Server) Console(input io.Reader, output io.Writer) {
	lines := bufio.NewReader(input)
	for {
		line, err := lines.ReadString('\n')
		s.obey(line, output)
		if err != nil {
			return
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
		_, _ = fmt.Fprintln(output, harmless(reply))
	}
}

// harmless keeps users' text from steering a terminal.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

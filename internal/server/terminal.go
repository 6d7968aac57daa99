package server

import (
	"bytes"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"mc47/internal/net/packet"
)

const (
	prompt     = "> "
	maxOffered = 100 // completions listed at once
	ctrlD      = "\x04"
)

// Terminal is a console with history and completion. What is written to it
// appears above the line that is being typed.
type Terminal struct {
	*term.Terminal
	in, out *os.File
	before  *term.State
}

// OpenTerminal returns nil unless both files are a terminal that can be driven.
func OpenTerminal(in, out *os.File) *Terminal {
	if !term.IsTerminal(int(out.Fd())) || os.Getenv("TERM") == "dumb" || !takeOver(in, out) {
		return nil
	}
	before, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil
	}
	t := &Terminal{in: in, out: out, before: before}
	t.Terminal = term.NewTerminal(device{t}, prompt)
	t.fitWindow()
	return t
}

// Close wipes the prompt and gives the terminal back as it was.
func (t *Terminal) Close() {
	_, _ = t.out.WriteString("\r\x1b[K")
	_ = term.Restore(int(t.in.Fd()), t.before)
}

// Serve runs what is typed. Ctrl-C, which a raw terminal sends as a key, stops the server.
func (t *Terminal) Serve(s *Server) {
	t.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		typed := t.complete(s, line[:cursor])
		return typed + line[cursor:], len(typed), true
	}
	for {
		line, err := t.ReadLine()
		if err != nil {
			break
		}
		s.obey(line, t)
	}
	// The editor reads no further, but a server that cannot save waits for the host's word.
	_ = term.Restore(int(t.in.Fd()), t.before)
	s.Stop()
	s.Console(t.in, t.out)
}

// complete extends the last word as far as all its completions agree, or else lists them.
func (t *Terminal) complete(s *Server, typed string) string {
	var matches []string
	s.loop.between(func() { matches = s.loop.commands.Complete(nil, &packet.TabComplete{Text: typed}) })
	start := strings.LastIndexByte(typed, ' ') + 1
	shared := sharedStart(matches)
	switch {
	case len(matches) == 1:
		return typed[:start] + harmless(shared) + " "
	case len(shared) > len(typed)-start && strings.Contains(strings.ToLower(shared), strings.ToLower(typed[start:])):
		return typed[:start] + harmless(shared)
	case len(matches) > maxOffered:
		_, _ = fmt.Fprintf(t, "(%d choices)\n", len(matches))
	case len(matches) > 0:
		_, _ = fmt.Fprintln(t, harmless(strings.Join(matches, "  ")))
	}
	return typed
}

func sharedStart(sorted []string) string {
	if len(sorted) == 0 {
		return ""
	}
	first, last := sorted[0], sorted[len(sorted)-1]
	for i, r := range first {
		if !strings.HasPrefix(last[i:], string(r)) {
			return first[:i]
		}
	}
	return first
}

func (t *Terminal) fitWindow() {
	width, height, err := term.GetSize(int(t.out.Fd()))
	if err == nil && width > 0 {
		_ = t.SetSize(width, height)
	}
}

// device is the keyboard and the screen.
type device struct{ t *Terminal }

func (d device) Write(text []byte) (int, error) { return d.t.out.Write(text) }

// Read drops Ctrl-D, which the line editor cannot tell from Ctrl-C. It is too
// easily meant for a shell to let it stop a game.
func (d device) Read(keys []byte) (int, error) {
	n, err := d.t.in.Read(keys)
	d.t.fitWindow()
	return copy(keys, bytes.ReplaceAll(keys[:n], []byte(ctrlD), nil)), err
}

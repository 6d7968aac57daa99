package server

import (
	"fmt"
	"io"
	"iter"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"mc47/internal/net/packet"
)

const (
	prompt     = "> "
	maxOffered = 100  // completions listed at once
	maxEdited  = 4096 // characters, past which the line editor drops keys
)

// Terminal is a console with history and completion. What is written to it
// appears above the line that is being typed.
type Terminal struct {
	*term.Terminal
	in, out *os.File
	before  *term.State
	screen  *spool
}

// OpenTerminal returns nil unless both files are a terminal that can be driven. It ignores Ctrl-D,
// which is too easily meant for a shell to let it stop a game.
func OpenTerminal(in, out *os.File) *Terminal { return openTerminal(in, out, ctrlD) }

// OpenRemoteTerminal is OpenTerminal for the console of a server that runs elsewhere. Ctrl-D ends it.
func OpenRemoteTerminal(in, out *os.File) *Terminal { return openTerminal(in, out, "") }

func openTerminal(in, out *os.File, ignoredKey string) *Terminal {
	if !term.IsTerminal(int(out.Fd())) || os.Getenv("TERM") == "dumb" || !takeOver(in, out) {
		return nil
	}
	before, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil
	}
	t := &Terminal{in: in, out: out, before: before, screen: newSpool(out, "")}
	t.Terminal = term.NewTerminal(&device{t: t, keys: newKeyboard(in), ignoredKey: ignoredKey}, prompt)
	t.fitWindow()
	return t
}

// Close wipes the prompt and gives the terminal back as it was.
func (t *Terminal) Close() {
	_, _ = io.WriteString(t.screen, "\r\x1b[K")
	_ = t.screen.Sync()
	_ = term.Restore(int(t.in.Fd()), t.before)
}

// Lines reads what is typed, until Ctrl-C or a hang-up.
func (t *Terminal) Lines() iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			line, err := t.ReadLine()
			switch {
			case err != nil:
				return
			case utf8.RuneCountInString(line) >= maxEdited:
				_, _ = fmt.Fprintf(t, "The line was not run: it needs to have fewer than %d characters\n", maxEdited)
			case line != "" && !yield(line):
				return
			}
		}
	}
}

// Serve runs what is typed. Ctrl-C, which a raw terminal sends as a key, stops the server.
func (t *Terminal) Serve(s *Server, replies io.Writer) {
	t.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		typed := t.complete(s, line[:cursor])
		return typed + line[cursor:], len(typed), true
	}
	for line := range t.Lines() {
		s.obey(line, replies)
	}
	// The editor reads no further, but a server that cannot save waits for the host's word.
	_ = term.Restore(int(t.in.Fd()), t.before)
	s.Stop()
	s.Console(t.in, replies)
}

// complete extends the last word as far as all its completions agree, or else lists them.
func (t *Terminal) complete(s *Server, typed string) string {
	var matches []string
	s.loop.between(func() { matches = s.loop.commands.Complete(nil, &packet.TabComplete{Text: typed}) })
	start := strings.LastIndexByte(typed, ' ') + 1
	shared := sharedStart(matches)
	switch {
	case len(matches) == 1:
		return typed[:start] + Harmless(shared) + " "
	case len(shared) > len(typed)-start && strings.Contains(strings.ToLower(shared), strings.ToLower(typed[start:])):
		return typed[:start] + Harmless(shared)
	case len(matches) > maxOffered:
		_, _ = fmt.Fprintf(t, "(%d choices)\n", len(matches))
	case len(matches) > 0:
		_, _ = fmt.Fprintln(t, Harmless(strings.Join(matches, "  ")))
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

// device is the keyboard and the screen, as the line editor gets them.
type device struct {
	t          *Terminal
	keys       *keyboard
	ignoredKey string
}

func (d *device) Write(text []byte) (int, error) { return d.t.screen.Write(text) }

// Read gives one key. Bytes that are not UTF-8 would make the editor wait for another.
func (d *device) Read(buffer []byte) (int, error) {
	key, err := d.keys.next()
	if key == d.ignoredKey || key == string(utf8.RuneError) {
		return 0, err
	}
	d.t.fitWindow()
	return copy(buffer, key), err
}

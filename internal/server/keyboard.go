package server

import (
	"bufio"
	"io"
	"strings"
	"unicode"
)

const (
	enter         = "\r"
	ctrlD         = "\x04"
	escape        = "\x1b"
	pasteStart    = escape + "[200~"
	pasteEnd      = escape + "[201~"
	byteOrderMark = "\uFEFF" // with which PowerShell begins a pipe

	maxSequence = 32 // bytes
)

// keyboard cuts input into keys: a character, or a whole escape sequence. The
// line editor takes a lone Escape for the start of one, and swallows what follows.
type keyboard struct {
	input    *bufio.Reader
	previous rune
	pasting  bool
}

func newKeyboard(input io.Reader) *keyboard { return &keyboard{input: bufio.NewReader(input)} }

// next returns "" for what means nothing, and enter for any line end. What is pasted is only text and line ends.
func (k *keyboard) next() (key string, err error) {
	r, _, err := k.input.ReadRune()
	if err != nil {
		return "", err
	}
	endsCRLF := k.previous == '\r' && r == '\n'
	k.previous = r
	key = string(r)
	if key == escape {
		key = k.sequence()
	}
	switch {
	case endsCRLF, key == byteOrderMark:
		return "", nil
	case r == '\r', r == '\n':
		return enter, nil
	case key == pasteStart, key == pasteEnd:
		k.pasting = key == pasteStart
		return "", nil
	case k.pasting && r == '\t':
		return " ", nil
	case k.pasting && !isText(key):
		return "", nil
	}
	return key, nil
}

// sequence reads what follows an Escape. It returns "" unless that has a form that the editor knows.
func (k *keyboard) sequence() string {
	_, opened := k.take(func(b byte) bool { return b == '[' || b == 'O' })
	if !opened {
		return ""
	}
	key := []byte(escape + "[")
	for len(key) < maxSequence {
		b, printable := k.take(func(b byte) bool { return ' ' <= b && b <= '~' })
		key = append(key, b)
		switch {
		case unicode.IsLetter(rune(b)), b == '~':
			return string(key)
		case !printable, b >= '@':
			return ""
		}
	}
	return ""
}

// take reads the next byte if it is a wanted one.
func (k *keyboard) take(wanted func(byte) bool) (b byte, taken bool) {
	next, err := k.input.Peek(1)
	if err != nil || !wanted(next[0]) {
		return 0, false
	}
	b, _ = k.input.ReadByte()
	return b, true
}

func isText(key string) bool { return key == "\t" || !strings.ContainsFunc(key, unicode.IsControl) }

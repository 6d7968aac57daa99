package wire

import (
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
)

// String moves a string of at most limit UTF-16 units.
func (c *Codec) String(v *string, limit int) {
	length := c.Length(len(*v), 4*limit)
	if c.reading {
		start := c.field
		*v = decodeUTF8(c.take(length))
		c.field = start
	} else {
		c.buf = append(c.buf, *v...)
	}
	if len(*v) > limit && UTF16Len(*v) > limit {
		c.Fail(fmt.Errorf("a string of %d characters where %d is the limit", UTF16Len(*v), limit))
	}
}

// UTF16Len is the length of s as Java counts it.
func UTF16Len(s string) (units int) {
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

// decodeUTF8 replaces what is malformed as Java does, which decides how long the text is.
func decodeUTF8(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	text := make([]byte, 0, len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			size = malformedLength(data)
		}
		text = utf8.AppendRune(text, r)
		data = data[size:]
	}
	return string(text)
}

// malformedLength is how many bytes make one U+FFFD: a surrogate, the start
// of a surrogate or of a good sequence, or else a single byte.
func malformedLength(data []byte) int {
	const surrogateLead, longest = 0xED, 3
	length := 1
	for length < min(longest, len(data)) && !utf8.RuneStart(data[length]) {
		couldGoOn := data[0] == surrogateLead || !utf8.FullRune(data[:length+1])
		if !couldGoOn {
			break
		}
		length++
	}
	return length
}

package nbt

import (
	"errors"
	"math"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Strings are stored in Java's modified UTF-8, which differs from UTF-8 in two
// ways: NUL takes two bytes, and a character beyond 16 bits is two surrogates
// of three bytes each. A lone surrogate passes through both ways, so it
// survives being read and saved. Java fails on any other broken text, so that
// is refused when read, and written as question marks.

const (
	surrogateLead = 0xED
	surrogateSize = 3
	longNUL       = "\xC0\x80"
)

// fromModifiedUTF8 also reads plain UTF-8, which other tools write.
func fromModifiedUTF8(stored []byte) (text string, err error) {
	text = string(stored)
	if !utf8.ValidString(text) {
		text, err = toUTF8(text)
	}
	// Plain UTF-8 can double in size when it is written back.
	if len(text) > math.MaxUint16/2 && len(appendModifiedUTF8(nil, text)) > math.MaxUint16 {
		return "", errors.New("a string that is too long for modified UTF-8")
	}
	return text, err
}

func toUTF8(s string) (string, error) {
	out := make([]byte, 0, len(s))
	for len(s) > 0 {
		if r := surrogatePair(s); r != utf8.RuneError {
			out, s = utf8.AppendRune(out, r), s[2*surrogateSize:]
		} else if strings.HasPrefix(s, longNUL) {
			out, s = append(out, 0), s[len(longNUL):]
		} else if _, size := firstCharacter(s); size > 0 {
			out, s = append(out, s[:size]...), s[size:]
		} else {
			return "", errors.New("a string that is not modified UTF-8")
		}
	}
	return string(out), nil
}

// firstCharacter decodes the character or lone surrogate that s starts with.
// The size is 0 if there is neither.
func firstCharacter(s string) (r rune, size int) {
	if r, size := utf8.DecodeRuneInString(s); r != utf8.RuneError || size > 1 {
		return r, size
	}
	if len(s) < surrogateSize || s[0] != surrogateLead || utf8.RuneStart(s[1]) || utf8.RuneStart(s[2]) {
		return utf8.RuneError, 0
	}
	return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), surrogateSize
}

// surrogatePair decodes the pair that s starts with, or returns RuneError.
func surrogatePair(s string) rune {
	high, size := firstCharacter(s)
	low, _ := firstCharacter(s[size:])
	return utf16.DecodeRune(high, low)
}

func appendModifiedUTF8(dst []byte, s string) []byte {
	for len(s) > 0 {
		r, size := firstCharacter(s)
		switch {
		case size == 0:
			dst, size = append(dst, '?'), 1
		case r == 0:
			dst = append(dst, longNUL...)
		case r > 0xFFFF:
			high, low := utf16.EncodeRune(r)
			for _, unit := range [...]rune{high, low} {
				dst = append(dst, surrogateLead, 0x80|byte(unit>>6&0x3F), 0x80|byte(unit&0x3F))
			}
		default:
			dst = append(dst, s[:size]...)
		}
		s = s[size:]
	}
	return dst
}

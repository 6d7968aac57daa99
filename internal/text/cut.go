package text

import (
	"strings"
	"unicode/utf16"
)

// codeMark begins a code for a colour or a style, in the texts that are no components.
const codeMark = '§'

// Cut splits words after at most a number of UTF-16 units, but never within a character or a code.
// What is not UTF-8 is replaced.
func Cut(words string, units int) (head, rest string) {
	words = strings.ToValidUTF8(words, "\uFFFD")
	for i, r := range words {
		units -= utf16.RuneLen(r)
		if units < 0 || units == 0 && r == codeMark {
			return words[:i], words[i:]
		}
	}
	return words, ""
}

// Clip is the head that Cut gives.
func Clip(words string, units int) string {
	head, _ := Cut(words, units)
	return head
}

// CodesAfter is the codes that are in force at the end of some words.
func CodesAfter(words string) string {
	codes := ""
	for _, marked := range strings.Split(strings.ToLower(words), string(codeMark))[1:] {
		if marked == "" {
			continue
		}
		code := string(codeMark) + marked[:1]
		switch {
		case marked[0] == 'r':
			codes = ""
		case strings.ContainsAny(marked[:1], "0123456789abcdef"): // a colour ends all styles
			codes = code
		case strings.ContainsAny(marked[:1], "klmno") && !strings.Contains(codes, code):
			codes += code
		}
	}
	return codes
}

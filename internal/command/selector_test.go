package command

import (
	"regexp"
	"strings"
	"testing"
)

func FuzzSelector(f *testing.F) {
	for _, seed := range []string{"@e[1,2,3,4,5,type=!Item,c=-2147483648,dx=-1,score_a_min=5]", "@p[c=9,,m=1]", "@a[", "@r[]", "@a[name=a=b,c=1]"} {
		f.Add(seed)
	}
	syntax := regexp.MustCompile(`\A@[pare](\[[\w=,!-]*\])?\z`)
	f.Fuzz(func(t *testing.T, word string) {
		if IsSelector(word) != syntax.MatchString(word) {
			t.Fatalf("IsSelector(%q) is %v", word, IsSelector(word))
		}
		if !IsSelector(word) {
			return
		}
		s := parseSelector(word)
		if SelectsMany(word) != (s.count() != 1) {
			t.Errorf("%s has the count %d, and SelectsMany disagrees", word, s.count())
		}
		_, value, _ := strings.Cut(s.mistake, "=")
		if !strings.Contains(word, value) {
			t.Errorf("%s has no %q", word, s.mistake)
		}
	})
}

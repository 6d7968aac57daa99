package command

import (
	"strings"
	"testing"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/username"
)

func FuzzSelector(f *testing.F) {
	f.Add("@e[1,2,3,4,type=!Item,c=-2147483648,dx=-1,ry=5]")
	f.Fuzz(func(t *testing.T, word string) {
		if !username.IsSelector(word) {
			return
		}
		s, err := parseSelector(word, geom.Vec{})
		if err == nil {
			s.takes(entity.New(1, entity.ArrowKind, geom.Vec{}))
		} else if !strings.Contains(err.Error(), word) {
			t.Errorf("%q does not name the selector", err)
		}
	})
}

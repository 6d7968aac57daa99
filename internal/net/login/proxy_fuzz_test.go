package login

import (
	"bufio"
	"strings"
	"testing"
)

func FuzzTextHeader(f *testing.F) {
	f.Add("PROXY TCP6 fd00::7 10.0.0.1 40000 25565\r\nrest")
	f.Add("PROXY UNKNOWN\r\n")
	f.Fuzz(func(t *testing.T, sent string) {
		input := bufio.NewReader(strings.NewReader(sent))
		client, err := readTextHeader(input)
		if err != nil {
			return
		}
		_, want, _ := strings.Cut(sent, "\r\n")
		var rest strings.Builder
		_, _ = input.WriteTo(&rest)
		if !client.IsValid() || rest.String() != want {
			t.Errorf("%q named %v, and left %q", sent, client, rest.String())
		}
	})
}

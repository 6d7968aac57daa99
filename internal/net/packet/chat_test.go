package packet

import (
	"encoding/json"
	"strings"
	"testing"
)

var (
	harmlessChat = []string{
		`"a"`, `5`, `["", {"text":1,"bold":false,"color":"nosuch","other":null}]`, `{"selector":"@p"}`,
		`{"translate":"%s %2$s 100%%","with":[]}`, `{"score":{"name":"A","objective":"o"}}`,
		`{"text":"","extra":["a"],"clickEvent":{"action":"run_command","value":"/me"},"hoverEvent":{"action":"show_text","value":{"text":"a"}}}`,
	}
	fatalChat = []string{
		``, `a b`, `"a" "b"`, `null`, `[]`, `[null]`, `{}`, `{"Text":"a"}`, `{"text":null}`, `{"text":{}}`, "\"\xff\"",
		`{"text":"","extra":[]}`, `{"text":"","extra":"a"}`, `{"text":"","extra":[{}]}`, `{"text":"","bold":[]}`, `{"text":"","color":true}`,
		`{"translate":"%d"}`, `{"translate":"%0$s"}`, `{"translate":"a","with":[[]]}`, `{"score":{"name":"A"}}`, `{"score":"A"}`,
		`{"text":"","clickEvent":"a"}`, `{"text":"","hoverEvent":{"action":"show_text","value":{}}}`,
		`{"translate":"translation.test.invalid"}`, strings.Repeat(`{"translate":"%1$s%1$s","with":[`, 30) + `"a"` + strings.Repeat("]}", 30),
		strings.Repeat("[", 1000) + `"a"` + strings.Repeat("]", 1000), `"` + strings.Repeat("a", 40_000) + `"`,
	}
)

func TestChatCheck(t *testing.T) {
	for _, text := range harmlessChat {
		if err := Chat(text).Check(); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
	for _, text := range fatalChat {
		if Chat(text).Check() == nil {
			t.Errorf("%.80s passed", text)
		}
	}
}

func FuzzChatCheck(f *testing.F) {
	for _, text := range harmlessChat {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if Chat(text).Check() == nil && !json.Valid([]byte(text)) {
			t.Errorf("%q passed", text)
		}
	})
}

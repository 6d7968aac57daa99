package text_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"mc47/internal/text"
)

// rewritten maps what is typed to what is sent.
var rewritten = map[string]string{
	`word`:                       `"word"`,
	`12.50`:                      `"12.50"`,
	"\uFEFF /* a */ # b\n'it'  ": `"it"`,
	`{text:[[a]]}`:               `"a"`,
	`{text:first,selector:"@a"}`: `"first"`,
	`{text:null,text:a,x:[,{}]}`: `"a"`,

	`"\ud83d\ude00\ud83d\u0041\q\n\u0001"`:           `"😀` + "\uFFFD" + `Aq\n\u0001"`,
	`"<a href='b'>&"`:                                `"\u003ca href\u003d\u0027b\u0027\u003e\u0026"`,
	`{text:'single',bold:'TRUE',color:nonsense}`:     `{"bold":true,"text":"single"}`,
	`{text=equals;extra=>[a,"b",3,true]}`:            `{"extra":["a","b","3","true"],"text":"equals"}`,
	`[{text:a,color:red,extra:[b]},[c,d]]`:           `{"color":"red","extra":["b",{"extra":["d"],"text":"c"}],"text":"a"}`,
	`{score:{name:"*",objective:n},italic:no}`:       `{"italic":false,"score":{"name":"*","objective":"n","value":""}}`,
	`{translate:k,with:[{selector:@a},1]}`:           `{"translate":"k","with":[{"selector":"@a"},"1"]}`,
	`{text:a,clickEvent:{action:open_file,value:b}}`: `"a"`,
	`{text:a,hoverEvent:{action:show_text}}`:         `"a"`,

	`{text:a,hoverEvent:{action:show_text,value:[b]},clickEvent:{value:c,action:run_command},insertion:d,color:reset}`: `{"color":"reset","insertion":"d",` +
		`"clickEvent":{"action":"run_command","value":"c"},"hoverEvent":{"action":"show_text","value":"b"},"text":"a"}`,
}

func parse(t *testing.T, typed string) text.Component {
	t.Helper()
	c, err := text.Parse(typed)
	if err != nil {
		t.Fatalf("%.80s: %v", typed, err)
	}
	return c
}

func TestLenientJSONIsWrittenAsVanillaWritesIt(t *testing.T) {
	for typed, want := range rewritten {
		got := parse(t, typed).JSON()
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", typed, got, want)
		}
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	for typed, want := range map[string]string{
		`two words`:                  "something follows the value, at byte 4",
		`{text:a} /* c */`:           "something follows",
		`{text:a,}`:                  "a name is missing, at byte 8",
		`{text a}`:                   "a colon is missing",
		`[a,]`:                       "null or []",
		`"a\`:                        "not closed",
		`/* a`:                       "not closed",
		`"\u+123"`:                   "four hexadecimal digits",
		`{bold:true}`:                "has none of",
		`{text:a,extra:[]}`:          `"extra" is empty`,
		`{text:a,bold:[null]}`:       `"bold" is not`,
		`{score:{name:A}}`:           `"score" needs`,
		strings.Repeat("[", 100_000): "deeper than 512",
	} {
		_, err := text.Parse(typed)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", typed, err, want)
		}
	}
	for _, typed := range []string{"", " ", "NULL", "[ ]"} {
		_, err := text.Parse(typed)
		if !errors.Is(err, text.ErrNone) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestTextWithoutStyle(t *testing.T) {
	c := parse(t, `[{translate:"%2$s %s%s%s 5%%",with:[a,b]},{score:{name:A,objective:o,value:7}},{selector:@p}]`)
	if c.Plain() != "b ab 5%7@p" || c.String() != "%2$s %s%s%s 5%%(a,b)score(A,o,7)selector(@p)" {
		t.Errorf("got %q and %q", c.Plain(), c.String())
	}
}

func TestCopiesDoNotShareNewChildren(t *testing.T) {
	base := parse(t, `[a,b,c,d]`)
	first, second := base.Append(text.Of("1")), base.Append(text.Of("2"))
	if first.String() != "abcd1" || second.String() != "abcd2" {
		t.Errorf("got %v and %v", first, second)
	}
}

var doubling = strings.Repeat(`{translate:"%1$s%1$s",with:[`, 100) + `""` + strings.Repeat("]}", 100)

func TestWhatWouldHarmAClientFailsTheCheck(t *testing.T) {
	for _, typed := range []string{
		`{translate:"%d"}`, `{translate:"%0$s"}`, `[a,{translate:"5%"}]`, `{translate:translation.test.invalid}`, doubling,
		`{text:a,hoverEvent:{action:show_text,value:{translate:%}}}`, strings.Repeat("<", 6000),
		strings.Repeat("[a,", 100) + "a" + strings.Repeat("]", 100),
	} {
		if parse(t, typed).Check() == nil {
			t.Errorf("%.80s passed", typed)
		}
	}
	err := parse(t, `{translate:"%s %2$s 100%%",extra:["%d"]}`).Check()
	if err != nil {
		t.Error(err)
	}
}

func FuzzParse(f *testing.F) {
	for typed := range rewritten {
		f.Add(typed)
	}
	f.Add(doubling)
	f.Fuzz(func(t *testing.T, typed string) {
		c, err := text.Parse(typed)
		if err != nil {
			return
		}
		if len(c.Plain()) > text.MaxLength+3*len(typed) {
			t.Errorf("%d bytes of plain text", len(c.Plain()))
		}
		if c.Check() != nil {
			return
		}
		written := c.JSON()
		again := parse(t, written).JSON()
		if !json.Valid([]byte(written)) || again != written {
			t.Errorf("%s became %s", written, again)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for _, parts := range []int{100, 1000} {
		typed := "[" + strings.Repeat(`{"text":"a\n","color":"red"},`, parts) + "a]"
		b.Run(fmt.Sprint(parts, " parts"), func(b *testing.B) {
			b.SetBytes(int64(len(typed)))
			for b.Loop() {
				_, _ = text.Parse(typed)
			}
		})
	}
}

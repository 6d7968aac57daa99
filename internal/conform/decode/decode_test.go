package decode_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mc47/internal/conform/decode"
	"mc47/internal/conform/golden"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

func measured(t testing.TB) []string {
	unpacker, err := gzip.NewReader(bytes.NewReader(golden.Packets))
	expect.NoError(t, err)
	text, err := io.ReadAll(unpacker)
	expect.NoError(t, err)
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func line(from packet.Side, data string) string {
	return fmt.Sprintf(`{"state":"play","from":%q,"hex":%q}`+"\n", from, data)
}

func verdicts(input string) (string, error) {
	var out strings.Builder
	err := decode.NewJudge(&out).All(strings.NewReader(input), "in")
	return out.String(), err
}

func TestVanillasVerdictOnEveryMeasuredCase(t *testing.T) {
	cases := measured(t)
	out, err := verdicts(strings.Join(cases, "\n"))
	expect.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(out), "\n")
	if len(lines) != 2132 || len(cases) != len(lines) {
		t.Fatalf("%d verdicts on %d cases", len(lines), len(cases))
	}
	for i := range cases {
		var want, got struct {
			Valid             bool
			About, Hex, Fault string
			Offset            int
			Fields            map[string]json.RawMessage
		}
		expect.NoError(t, json.Unmarshal([]byte(cases[i]), &want))
		expect.NoError(t, json.Unmarshal([]byte(lines[i]), &got))
		explained := got.Fields != nil || got.Fault != "" && got.Offset <= len(want.Hex)/2
		if got.Valid != want.Valid || !explained {
			t.Errorf("%s: want valid %v, got %.200s", want.About, want.Valid, lines[i])
		}
	}
}

func TestFieldsAndFaults(t *testing.T) {
	for data, want := range map[string]string{
		"15 ac02 01 fe 03 01":        `{"valid":true,"id":"S15","name":"Entity move","fields":{"entity":300,"dx":1,"dy":-2,"dz":3,"onGround":true}}`,
		"1c 01 21 012c 7f":           `"metadata":[{"index":1,"type":"short","value":300}]`,
		"02 03 276127 00":            `"message":"'a'"`,
		"3a 02 0162 03 e282 61":      `"matches":["b","` + "\uFFFD" + `a"]`,
		"2f 00 0024 0000 01 0000 00": `"item":{"id":0,"count":1,"damage":0}`,

		"38 02 01" + strings.Repeat("00", 16) + "07": `"entries":[{"uuid":"00000000-0000-0000-0000-000000000000","ping":7}]`,
		"3d 01 1d" + strings.Repeat("61", 29):        `"name":"Display objective","fault":"a string of 29 characters where 16 is the limit","offset":2}`,

		"06 41a00000 14 0000": `"fault":"too few bytes","offset":6}`,
		"00 01 ffff":          `"fault":"2 bytes left over","offset":2}`,
		"02 02 7b7d 00":       `an object has none of \"text\", \"translate\", \"score\" and \"selector\"","offset":1}`,
		"49 01 0a0000 0c0000": `a tag of type 12","offset":8}`,
		"4a":                  `{"valid":false,"id":"S4A","fault":"there is no packet with this id","offset":0}`,
		"":                    `{"valid":false,"fault":"too few bytes","offset":0}`,
	} {
		got, err := verdicts(line(packet.Server, data))
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("%s: got %s%v, want %s", data, got, err, want)
		}
	}
}

// The measured cases leave out the limits that take megabytes or deep nesting to reach.
func TestLimitsOfATag(t *testing.T) {
	const root, entry, array = 48, 28, 24
	filled := func(size int) string {
		length := size - root - entry - array
		return fmt.Sprintf("0a0000 070000 %08x %s 00", length, strings.Repeat("00", length))
	}
	nested := func(depth int) string {
		return strings.Repeat("0a0000", depth) + "01000007" + strings.Repeat("00", depth)
	}
	for tag, valid := range map[string]bool{filled(2 << 20): true, filled(2<<20 + 1): false, nested(513): true, nested(514): false} {
		got, err := verdicts(line(packet.Server, "4901"+tag))
		if err != nil || !strings.HasPrefix(got, fmt.Sprintf(`{"valid":%v`, valid)) {
			t.Errorf("a tag of %d digits: %.100s, %v", len(tag), got, err)
		}
	}
}

func TestAClaimedLengthTakesNoMemory(t *testing.T) {
	const million, fourBytes = "c0843d", "000f4240"
	claims := []string{
		"13" + million, "3a" + million, "2600" + million, "3800" + million, "2001" + fourBytes, "30007fff", "02ffff07",
		"49010a0000070000" + fourBytes, "49010a00000b0000" + fourBytes, "49010a00000900000a" + fourBytes,
		"27" + strings.Repeat("00", 16) + fourBytes, "3400000001010000" + million,
	}
	judge := decode.NewJudge(io.Discard)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, claim := range claims {
		expect.NoError(t, judge.One(decode.Case{State: packet.InPlay, From: packet.Server, Hex: &claim}))
	}
	runtime.ReadMemStats(&after)
	spent := after.TotalAlloc - before.TotalAlloc
	if judge.Unexpected != len(claims) || spent > 64<<10 {
		t.Errorf("%d of %d were refused, with %d bytes", judge.Unexpected, len(claims), spent)
	}
}

func TestAFileAsEditorsSaveIt(t *testing.T) {
	clean := line(packet.Client, "0301") + line(packet.Client, "0a")
	want, err := verdicts(clean)
	expect.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	expect.NoError(t, err)
	for _, variant := range []string{"\uFEFF" + clean, wide, strings.ReplaceAll(clean, "\n", " \r\n\r\n"), strings.TrimSpace(clean)} {
		got, err := verdicts(variant)
		if err != nil || got != want {
			t.Errorf("%q: got %s, %v", variant, got, err)
		}
	}
}

func TestABadLineIsNamedAndKeepsTheVerdictsBefore(t *testing.T) {
	for bad, want := range map[string]string{
		`0301`:                             "in:2: the line is not an object",
		`{"state":"play","from":"client"}`: `in:2: "hex" is missing`,
		`{"state":"game","from":"client"}`: `in:2: "state" is "game"`,
		line("bot", "0a"):                  `in:2: "from" is "bot"`,
		line(packet.Client, "0x0a"):        `in:2: "hex" is not pairs`,
	} {
		got, err := verdicts(line(packet.Client, "0a") + bad)
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Count(got, "\n") != 1 {
			t.Errorf("%s: got %s, %v", bad, got, err)
		}
	}
}

func TestEachVerdictComesBeforeTheNextQuestion(t *testing.T) {
	questions, ask := io.Pipe()
	answers, answer := io.Pipe()
	done := make(chan error)
	go func() { done <- decode.NewJudge(answer).All(questions, "in") }()
	lines := bufio.NewScanner(answers)
	for range 2 {
		_, err := io.WriteString(ask, line(packet.Client, "0a"))
		expect.NoError(t, err)
		if !lines.Scan() || !strings.Contains(lines.Text(), "Swing") {
			t.Fatalf("got %q", lines.Text())
		}
	}
	expect.NoError(t, ask.Close())
	expect.NoError(t, <-done)
}

func FuzzDecode(f *testing.F) {
	for i, text := range measured(f) {
		var c decode.Case
		expect.NoError(f, json.Unmarshal([]byte(text), &c))
		data, _ := hex.DecodeString(*c.Hex)
		for number, set := range packet.Sets {
			if set == packet.SetOf(c.State, c.From) && len(data) < 300 && i%4 == 0 {
				f.Add(uint8(number), data)
			}
		}
	}
	f.Fuzz(func(t *testing.T, number uint8, data []byte) {
		set := packet.Sets[int(number)%len(packet.Sets)]
		var out bytes.Buffer
		expect.NoError(t, decode.NewJudge(&out).One(decode.Case{State: set.State, From: set.From, Hex: new(hex.EncodeToString(data))}))
		var verdict struct{ Offset int }
		expect.NoError(t, json.Unmarshal(out.Bytes(), &verdict))
		if verdict.Offset < 0 || verdict.Offset > len(data) {
			t.Errorf("%x: %s", data, &out)
		}
	})
}

// BenchmarkDecode judges the packets of a fight, from line to line. Its
// baseline only reads the lines as JSON.
func BenchmarkDecode(b *testing.B) {
	var lines []string
	add := func(from packet.Side, packets ...packet.Packet) {
		for _, p := range packets {
			data, err := new(packet.Encoder).Encode(p)
			expect.NoError(b, err)
			lines = append(lines, line(from, hex.EncodeToString(data)))
		}
	}
	add(packet.Client, &packet.Swing{}, &packet.UseEntity{Target: 300, Action: packet.Attack},
		&packet.Move{Vec: geom.Vec{X: 10.31, Y: 64.42, Z: -7.77}, Look: geom.Look{Yaw: 12.345, Pitch: -3.21}, HasPos: true, HasLook: true})
	add(packet.Server, &packet.KeepAlive{Token: 77}, &packet.HeadLook{Entity: 300}, &packet.Velocity{Entity: 300},
		&packet.EntityMove{Entity: 300, DX: 5, HasPos: true, HasLook: true}, &packet.BlockChange{State: 16},
		&packet.SetSlot{Slot: 36, Item: item.One(276)}, &packet.Message{Message: `{"translate":"chat.type.text","with":["Alex","hello"]}`})
	const rounds = 1000
	input := strings.Repeat(strings.Join(lines, ""), rounds)
	run := func(name string, pass func(b *testing.B)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				pass(b)
			}
			b.ReportMetric(float64(b.N*rounds*len(lines))/b.Elapsed().Seconds(), "packets/s")
		})
	}
	run("decode", func(b *testing.B) { expect.NoError(b, decode.NewJudge(io.Discard).All(strings.NewReader(input), "in")) })
	run("baseline", func(b *testing.B) {
		for text := range strings.Lines(input) {
			expect.NoError(b, json.Unmarshal([]byte(text), new(decode.Case)))
		}
	})
}

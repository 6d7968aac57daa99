package trace_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/trace"
)

// names knows the players A, B... as the entities 1, 2...
func names() *trace.Names {
	n := new(trace.Names)
	for i := range byte(26) {
		n.AddPlayer(string(rune('A'+i)), packet.EntityID(i+1), uuid.UUID{i + 1})
	}
	return n
}

func encode(t *testing.T, p packet.Packet) []byte {
	t.Helper()
	data, err := new(packet.Encoder).Encode(p)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func spell(t *testing.T, n *trace.Names, d trace.Direction, p packet.Packet) []trace.Packet {
	t.Helper()
	spelled, err := n.Spell(d, p)
	if err != nil {
		t.Fatal(err)
	}
	return spelled
}

var sets = map[trace.Direction]*packet.Set{trace.Serverbound: packet.ClientPlay, trace.Clientbound: packet.ServerPlay}

// travel takes a spelled packet to a struct, to bytes, and all the way back.
func travel(t *testing.T, n *trace.Names, d trace.Direction, spelled trace.Packet) trace.Packet {
	t.Helper()
	p, err := n.Parse(d, spelled)
	if err == nil {
		p, err = new(packet.Decoder).Decode(sets[d], encode(t, p))
	}
	if err != nil {
		t.Fatalf("%v: %v", spelled, err)
	}
	return spell(t, n, d, p)[0]
}

// complete makes up the fields of an expectation that its trace ignores.
func complete(p trace.Packet, ignored []string) trace.Packet {
	p.Fields = slices.Clone(p.Fields)
	for _, what := range ignored {
		kind, field, isField := strings.Cut(what, ".")
		data, _ := p.Fields.Get("data")
		action, _ := p.Fields.Get("action")
		switch {
		case !isField || kind != p.Kind:
		case what == "S21.hex":
			p.Fields.Set(field, strings.Repeat("00", 12)) // an empty chunk
		case what == "S27.hex":
			p.Fields.Set(field, strings.Repeat("00", 32)) // no blast at all
		case kind == "S0E" && field[0] == 'v' && data == 0.0: // it has no speed
		case kind == "S44" && action != 1.0 && action != 3.0: // it is not moving
		case field == "metadata", field == "statistics":
			p.Fields.Set(field, trace.Object{})
		case field == "blocks":
			p.Fields.Set(field, []trace.Value{})
		case field == "title":
			p.Fields.Set(field, "")
		default:
			p.Fields.Set(field, 1.0)
		}
	}
	return p
}

func TestEveryRecordedPacketSurvivesTheTrip(t *testing.T) {
	eachTrace(t, func(t *testing.T, _ []byte, tr *trace.Trace) {
		n := names()
		for id := range packet.EntityID(100) { // e1 to e100
			spell(t, n, trace.Clientbound, &packet.SpawnOrb{Entity: 1000 + id})
		}
		for _, step := range tr.Steps {
			for _, sent := range step.Send {
				if got := travel(t, n, trace.Serverbound, sent.Packet); got.String() != sent.Packet.String() {
					t.Errorf("line %d: %v became %v", step.Line, sent.Packet, got)
				}
			}
			for _, packets := range step.Expect {
				for _, want := range packets {
					whole := travel(t, n, trace.Clientbound, complete(want, slices.Concat(tr.Ignore, step.Ignore)))
					if got, _ := tr.Select(&step, whole); got.String() != want.String() {
						t.Errorf("line %d: %v became %v", step.Line, want, got)
					}
				}
			}
		}
	})
}

var everyTag = nbt.Compound{
	{Name: "z", Tag: nbt.Long(math.MinInt64)},
	{Name: "b", Tag: nbt.Bytes{255}},
	{Name: "i", Tag: nbt.Ints{-1}},
	{Name: "l", Tag: nbt.List{Items: []nbt.Tag{nbt.Float(0.1)}}},
	{Name: "c", Tag: nbt.Compound{}},
}

// examples has the spellings that no recording shows.
var examples = []struct {
	packet  packet.Packet
	spelled string
}{
	{&packet.Say{Message: "<a>"}, `{"id":"C01","message":"<a>"}`},
	{&packet.Move{HasLook: true, Look: geom.Look{Yaw: 16.0078125, Pitch: 0.1}}, `{"id":"C05","yaw":16.007813,"pitch":0.1,"onGround":false}`},
	{&packet.ClientAbilities{Abilities: packet.Abilities{Flags: 2, FlySpeed: 0.05}}, `{"id":"C13","flags":2,"flySpeed":0.05,"walkSpeed":0}`},
	{&packet.TabComplete{Text: "/"}, `{"id":"C14","text":"/","hasPos":false}`},
	{&packet.TabComplete{HasPos: true, Pos: geom.BlockPos{X: -1}}, `{"id":"C14","text":"","hasPos":true,"pos":[-1,0,0]}`},
	{&packet.ClientPayload{Payload: packet.Brand("a")}, `{"id":"C17","channel":"MC|Brand","data":"0161"}`},
	{&packet.Spectate{Target: uuid.UUID{2}}, `{"id":"C18","target":"B"}`},
	{&packet.Spectate{Target: uuid.UUID{15: 255}}, `{"id":"C18","target":"000000000000000000000000000000ff"}`},
	{&packet.Opaque{Number: 0x03, Data: []byte{1, 2}}, `{"id":"C03","hex":"0102"}`},
	{&packet.Opaque{Number: 0x100}, `{"id":"C100","hex":""}`},
	{&packet.Time{Age: 1, TimeOfDay: -1}, `{"id":"S03","age":"1","time":"-1"}`},
	{
		&packet.Explosion{Power: 4, Destroyed: [][3]int8{{-1, 2, 3}}, PushY: 0.5},
		`{"id":"S27","x":0,"y":0,"z":0,"strength":4,"blocks":[[-1,2,3]],"vx":0,"vy":0.5,"vz":0}`,
	},
	{
		&packet.Particles{Particle: packet.ParticleItemCrack, SpreadY: 1, Arguments: []int32{4, 5}},
		`{"id":"S2A","particle":36,"far":false,"x":0,"y":0,"z":0,"dx":0,"dy":1,"dz":0,"speed":0,"count":0,"args":[4,5]}`,
	},
	{&packet.Map{Map: 1}, `{"id":"S34","map":1,"scale":0,"icons":[],"columns":0}`},
	{
		&packet.Map{Icons: []packet.MapIcon{{Type: 1, Direction: 2, X: -3}}, Columns: 1, Rows: 2, Row: 3, Colors: []byte{4, 16}},
		`{"id":"S34","map":0,"scale":0,"icons":[{"type":1,"direction":2,"x":-3,"z":0}],"columns":1,"rows":2,"column":0,"row":3,"colors":"0410"}`,
	},
	{&packet.Statistics{Entries: []packet.Statistic{{Name: "stat.jump", Value: 2}}}, `{"id":"S37","statistics":{"stat.jump":2}}`},
	{&packet.Objective{Name: "o", Action: packet.RemoveObjective}, `{"id":"S3B","objective":"o","action":1}`},
	{&packet.Score{Holder: "A", Objective: "o", Value: -1}, `{"id":"S3C","holder":"A","action":0,"objective":"o","value":-1}`},
	{
		&packet.Team{Name: "t", TeamDetails: packet.TeamDetails{NameTags: "never", Color: -1}, Members: []string{"A"}},
		`{"id":"S3E","team":"t","action":0,"title":"","prefix":"","suffix":"","flags":0,"nameTags":"never","color":-1,"members":["A"]}`,
	},
	{&packet.Combat{Event: packet.DiedInCombat, Victim: 1, Opponent: -1}, `{"id":"S42","action":2,"player":"A","opponent":-1,"message":""}`},
	{&packet.Border{Action: packet.BorderResize, Size: 1, TargetSize: 2, Duration: 1 << 40}, `{"id":"S44","action":1,"size":1,"target":2,"ms":1099511627776}`},
	{&packet.PlayCompression{}, `{"id":"S46","hex":"00"}`},
	{&packet.ResourcePack{URL: "u"}, `{"id":"S48","url":"u","hash":""}`},
	{&packet.EntityMove{Entity: 1}, `{"id":"S14","entity":"A"}`},
	{&packet.Attach{Entity: 1, Vehicle: -1}, `{"id":"S1B","entity":"A","vehicle":-1,"leash":false}`},
	{&packet.Metadata{Entity: 1, Metadata: []metadata.Entry{
		{Index: 1, Type: metadata.Short, Int: 1},
		{Index: 2, Type: metadata.String, String: "a"},
		{Index: 6, Type: metadata.Float, Float: 20},
		{Index: 10, Type: metadata.Item, Item: item.Stack{ID: 1, Count: 1, Tag: item.NewTag(nbt.Compound{})}},
		{Index: 11, Type: metadata.Rotation, Rotation: [3]float32{0.1}},
		{Index: 12, Type: metadata.Int, Int: 70000},
	}}, `{"id":"S1C","entity":"A","metadata":{"1":1,"2":"a","6":20,"10":{"id":1,"count":1,"damage":0,"nbt":{}},"11":[0.1,0,0],"12":70000}}`},
	{
		&packet.OpenWindow{Type: "EntityHorse", Title: `"a"`, Horse: 99},
		`{"id":"S2D","window":0,"type":"EntityHorse","title":"a","slots":0,"horse":99}`,
	},
	{&packet.BlockEntity{}, `{"id":"S35","pos":[0,0,0],"action":0,"nbt":null}`},
	{&packet.BlockEntity{NBT: everyTag}, `{"id":"S35","pos":[0,0,0],"action":0,"nbt":{"z":{"long":"-9223372036854775808"},` +
		`"b":{"bytes":[-1]},"i":{"ints":[-1]},"l":{"list":[{"float":0.1}]},"c":{"compound":{}}}}`},
	{
		&packet.TabList{Action: packet.TabDisplayName, Entries: []packet.TabEntry{{UUID: uuid.UUID{1}, HasDisplayName: true, DisplayName: `"a"`}}},
		`{"id":"S38","entity":"A","action":3,"displayName":"a"}`,
	},
}

func TestExamplesBothWays(t *testing.T) {
	for _, example := range examples {
		d := trace.Direction(example.spelled[len(`{"id":"`):][:1])
		spelled := spell(t, names(), d, example.packet)[0]
		if spelled.String() != example.spelled {
			t.Errorf("got %v, want %s", spelled, example.spelled)
		}
		parsed, err := names().Parse(d, spelled)
		if err != nil || !bytes.Equal(encode(t, parsed), encode(t, example.packet)) {
			t.Errorf("%v parses as %+v, %v", spelled, parsed, err)
		}
	}
}

// This fails when a packet gains a field of a type that has no spelling.
func TestEveryKindHasASpelling(t *testing.T) {
	for d, set := range sets {
		for id := int32(0); set.New(id) != nil; id++ {
			n := names()
			for _, spelled := range spell(t, n, d, set.New(id)) {
				if got := travel(t, n, d, spelled); !got.Equal(spelled) {
					t.Errorf("%v became %v", spelled, got)
				}
			}
		}
	}
}

func TestBatchesAreSplitAndSpawnsNamedInOrder(t *testing.T) {
	n := names()
	var got []trace.Packet
	for _, p := range []packet.Packet{
		&packet.Camera{Entity: 90},
		&packet.SpawnOrb{Entity: 90},
		&packet.SpawnLightning{Entity: 80},
		&packet.SpawnOrb{Entity: 90},
		&packet.Destroy{Entities: []packet.EntityID{80, 2, 70}},
		&packet.BlockChanges{Changes: []packet.BlockChange{{State: 16}, {Pos: geom.BlockPos{Y: 4}}}},
		&packet.TabList{Action: packet.TabRemove, Entries: []packet.TabEntry{{UUID: uuid.UUID{1}}, {UUID: uuid.UUID{2}}}},
	} {
		got = append(got, spell(t, n, trace.Clientbound, p)...)
	}
	want := packets(t, `{"id":"S43","entity":90},
		{"id":"S11","entity":"e1","x":0,"y":0,"z":0,"count":0},
		{"id":"S2C","entity":"e2","type":0,"x":0,"y":0,"z":0},
		{"id":"S11","entity":"e1","x":0,"y":0,"z":0,"count":0},
		{"id":"S13","entity":"e2"},{"id":"S13","entity":"B"},{"id":"S13","entity":70},
		{"id":"S23","pos":[0,0,0],"state":16},{"id":"S23","pos":[0,4,0],"state":0},
		{"id":"S38","entity":"A","action":4},{"id":"S38","entity":"B","action":4}`)
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestSetsAreSortedAndChatIsFlattened(t *testing.T) {
	for want, p := range map[string]packet.Packet{
		`"matches":["B","a","😀","ｚ"]`:           &packet.Completions{Matches: []string{"ｚ", "a", "😀", "B"}},
		`"blocks":[[-1,5,5],[0,-2,1],[0,-2,3]]`: &packet.Explosion{Destroyed: [][3]int8{{0, -2, 3}, {0, -2, 1}, {-1, 5, 5}}},
		`"message":"score(A,o,)selector(@p)!"`: &packet.Message{
			Message: `[{"score":{"name":"A","objective":"o"}},{"selector":"@p","extra":["!"]}]`,
		},
	} {
		got := spell(t, names(), trace.Clientbound, p)[0]
		if !strings.Contains(got.String(), want) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestANameStandsForItsLatestEntity(t *testing.T) {
	n := names()
	n.AddPlayer("A", 50, uuid.UUID{1})
	old := spell(t, n, trace.Clientbound, &packet.Camera{Entity: 1})[0]
	if p, err := n.Parse(trace.Clientbound, old); err != nil || p.(*packet.Camera).Entity != 50 {
		t.Errorf("%v parses as %+v, %v", old, p, err)
	}
	if _, err := new(trace.Names).Parse(trace.Clientbound, old); err == nil || !strings.Contains(err.Error(), "no entity named A") {
		t.Errorf("an unknown name: %v", err)
	}
}

func TestChatMustBeJSON(t *testing.T) {
	if spelled, err := names().Spell(trace.Clientbound, &packet.Disconnect{Reason: "bare words"}); err == nil {
		t.Errorf("got %v", spelled)
	}
}

// Whatever a peer sends can be spelled and written, unless its chat is not JSON.
func FuzzSpell(f *testing.F) {
	for _, example := range examples {
		c := wire.Writer([]byte{byte(example.packet.ID())})
		example.packet.Fields(&c)
		f.Add(c.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for d, set := range sets {
			p, err := new(packet.Decoder).Decode(set, data)
			if err != nil {
				continue
			}
			spelled, err := names().Spell(d, p)
			if err == nil {
				_, err = json.Marshal(spelled)
			}
			if err != nil && !strings.Contains(err.Error(), "is not JSON") {
				t.Fatal(err)
			}
		}
	})
}

package query

import (
	"encoding/binary"
	"hash/maphash"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"mc47/internal/expect"
)

const (
	handshake = "\xFE\xFD\x09abcd"
	ask       = "\xFE\xFD\x00abcd"
)

var (
	asker = netip.MustParseAddrPort("192.0.2.1:5000")
	noon  = time.Date(2030, 1, 1, 12, 0, 14, 0, time.UTC)
)

func responderWith(players ...string) responder {
	status := Status{MOTD: "Hi\x00!", Version: "1.8.9", World: "w", Players: players, MaxPlayers: 20, Address: netip.MustParseAddrPort("[::]:25565")}
	return responder{secret: maphash.MakeSeed(), status: func() Status { return status }}
}

func shakeHands(t *testing.T, r responder) (token string) {
	reply := string(r.answer([]byte(handshake), asker, noon))
	n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(reply, "\x09abcd"), "\x00"))
	expect.NoError(t, err)
	return string(binary.BigEndian.AppendUint32(nil, uint32(n)))
}

func TestReplies(t *testing.T) {
	r := responderWith("A", "B")
	token := shakeHands(t, r)
	for request, want := range map[string]string{
		ask + token: "|abcdHi!|SMP|w|2|20|\xDD\x630.0.0.0|",
		ask + token + "\x00\x00\x00\x00": "|abcdsplitnum|\x80|hostname|Hi!|gametype|SMP|game_id|MINECRAFT|version|1.8.9|plugins||map|w|" +
			"numplayers|2|maxplayers|20|hostport|25565|hostip|0.0.0.0||\x01player_||A|B||",
		ask:                        "",
		ask + "none":               "",
		handshake[:6]:              "",
		"\xFE\xFD\x01abcd" + token: "",
		"\xFE\x01\x09abcd":         "",
	} {
		got := string(r.answer([]byte(request), asker, noon))
		expect.Equal(t, strconv.Quote(request), strings.ReplaceAll(got, "\x00", "|"), want)
	}
}

func TestATokenIsForOneSenderAndAShortTime(t *testing.T) {
	r := responderWith()
	request := []byte(ask + shakeHands(t, r))
	expect.Equal(t, "answered after 30 s", r.answer(request, asker, noon.Add(30*time.Second)) != nil, true)
	expect.Equal(t, "answered after 45 s", r.answer(request, asker, noon.Add(45*time.Second)) != nil, false)
	expect.Equal(t, "answered to another port", r.answer(request, netip.AddrPortFrom(asker.Addr(), 1), noon) != nil, false)
}

func TestACrowdFitsInADatagram(t *testing.T) {
	r := responderWith(slices.Repeat([]string{"Sixteen_letters_"}, 5000)...)
	reply := string(r.answer([]byte(ask+shakeHands(t, r)+"full"), asker, noon))
	if len(reply) > maxDatagram || !strings.HasSuffix(reply, "\x00Sixteen_letters_\x00\x00") {
		t.Errorf("the reply has %d bytes, and ends in %q", len(reply), reply[len(reply)-20:])
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add([]byte(handshake))
	r := responderWith("A")
	f.Fuzz(func(t *testing.T, request []byte) {
		reply := r.answer(request, asker, noon)
		if len(reply) > 2*len(request) {
			t.Errorf("without a token, %q drew %q", request, reply)
		}
	})
}

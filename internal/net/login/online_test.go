package login_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/net/auth"
	"mc47/internal/net/dial"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
)

const profileJSON = `{"id":"` + account + `","name":"Notch","properties":[` + skinJSON + `]}`

// onlineDoor is a lobby in online mode, with a public peer. Its mock session
// server leaves hasJoined to the test, provided that the hash was joined.
func onlineDoor(t *testing.T, hasJoined http.HandlerFunc) (*door, *dial.Account) {
	joins := make(chan string, 1)
	mock := http.NewServeMux()
	mock.HandleFunc("POST /session/minecraft/join", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		joins <- string(body)
		w.WriteHeader(http.StatusNoContent)
	})
	mock.HandleFunc("GET /session/minecraft/hasJoined", func(w http.ResponseWriter, r *http.Request) {
		want := fmt.Sprintf(`{"accessToken":"access","selectedProfile":"%s","serverId":"%s"}`, account, r.FormValue("serverId"))
		if got := <-joins; got != want {
			t.Errorf("the client joined with %s, want %s", got, want)
		}
		hasJoined(w, r)
	})
	sessions := httptest.NewServer(mock)
	t.Cleanup(sessions.Close)
	verifier, err := login.NewVerifier(sessions.URL)
	must(t, err)
	return newDoor(t, login.Options{Verifier: verifier}, from("203.0.113.7")),
		&dial.Account{Sessions: auth.NewSessionServer(sessions.URL), ID: uuid.MustParse(account), AccessToken: "access"}
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func TestVerifiedAccountPlaysEncrypted(t *testing.T) {
	d, notch := onlineDoor(t, answer(http.StatusOK, profileJSON))
	c := d.dial(start("nOTCH")...)
	c.Account = notch
	finished := make(chan error)
	go func() { finished <- c.FinishLogin() }()
	r := d.admitted("203.0.113.7")
	r.Conn.BeginPlay(256, &packet.LoginSuccess{UUID: r.UUID.String(), Name: r.Name})
	must(t, <-finished)
	if r.Name != "Notch" || c.UUID != notch.ID || !cmp.Equal(r.Properties, skin) {
		t.Errorf("got %s, %v and %v; want the account's name, UUID and skin", r.Name, c.UUID, r.Properties)
	}

	must(t, c.Send(&packet.Say{Message: "hello"}, &packet.Opaque{Number: 0x7F}))
	if p, err := c.Receive(); err != nil || !strings.Contains(fmt.Sprint(p), "no play packet 0x7F") {
		t.Errorf("got %v, %v; want a kick for the second packet", p, err)
	}
	if got := d.Inbox.Take(); len(got) != 1 || !cmp.Equal(got[0].Packet, &packet.Say{Message: "hello"}) {
		t.Errorf("the game got %v", got)
	}
}

func TestOnlineModeFailsClosed(t *testing.T) {
	const unverified, down = "Failed to verify username!", "Authentication servers are down. Please try again later, sorry!"
	for name, test := range map[string]struct {
		hasJoined http.HandlerFunc
		want      string
	}{
		"204":            {answer(204, ""), unverified},
		"an empty 200":   {answer(200, ""), unverified},
		"no id":          {answer(200, `{"name":"Notch"}`), unverified},
		"another player": {answer(200, strings.Replace(profileJSON, "Notch", "Dinnerbone", 1)), unverified},
		"401":            {answer(401, ""), down},
		"403":            {answer(403, profileJSON), down},
		"429":            {answer(429, ""), down},
		"500":            {answer(500, profileJSON), down},
		"a redirect":     {answer(302, profileJSON), down},
		"a web page":     {answer(200, "<html>"), down},
		"a bad id":       {answer(200, `{"id":"x","name":"Notch"}`), down},
		"a huge answer":  {answer(200, profileJSON+strings.Repeat(" ", 1<<20)), down},
		"a hang-up":      {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, down},
	} {
		t.Run(name, func(t *testing.T) {
			d, notch := onlineDoor(t, test.hasJoined)
			c := d.dial(start("Notch")...)
			c.Account = notch
			d.wantRefusal(c, test.want)
		})
	}
}

func TestTheLogNamesTheStatusAndThePlayer(t *testing.T) {
	d, notch := onlineDoor(t, answer(http.StatusForbidden, ""))
	c := d.dial(start("Notch")...)
	c.Account = notch
	d.wantRefusal(c, "Authentication servers are down")
	named := d.logs.FilterField(zap.String("player", "Notch"))
	if named.FilterMessage("closing a connection").Len() != 1 || !strings.Contains(fmt.Sprint(named.All()), "status 403") {
		t.Errorf("the log has %v", d.logs.All())
	}
}

func TestNameStaysOneQueryValue(t *testing.T) {
	const name = "a&serverId=1#"
	d, notch := onlineDoor(t, func(_ http.ResponseWriter, r *http.Request) {
		if got := r.FormValue("username"); got != name {
			t.Errorf("the session server was asked about %q", got)
		}
	})
	c := d.dial(start(name)...)
	c.Account = notch
	d.wantRefusal(c, "Failed to verify")
}

func TestStoppingDoesNotWaitForTheSessionServer(t *testing.T) {
	var d *door
	d, notch := onlineDoor(t, func(_ http.ResponseWriter, r *http.Request) {
		d.listener.Close()
		<-r.Context().Done()
	})
	c := d.dial(start("Notch")...)
	c.Account = notch
	d.wantRefusal(c, "Server closed")
}

func TestGarbageForASecretIsRefusedUnasked(t *testing.T) {
	d, _ := onlineDoor(t, func(http.ResponseWriter, *http.Request) { t.Error("the session server was asked") })
	c := d.dial(start("Notch")...)
	if err := c.FinishLogin(); !errors.Is(err, dial.ErrOnlineMode) {
		t.Fatalf("got %v, want an encryption request", err)
	}
	must(t, c.Send(&packet.EncryptionResponse{Secret: make([]byte, 128), Token: []byte{1}}))
	d.hangUp(c, 0)
	if logged := fmt.Sprint(d.logs.All()); d.Waiting() > 0 || !strings.Contains(logged, "Failed to verify") {
		t.Errorf("%d logins wait, and the log has %s", d.Waiting(), logged)
	}
}

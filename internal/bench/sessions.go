package bench

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"

	"github.com/google/uuid"

	"mc47/internal/net/auth"
	"mc47/internal/net/dial"
)

const maxJoinRequest = 4 << 10

// mockSessions is a session server on this machine that vouches for the bots.
// A bot's access token is its name.
type mockSessions struct {
	url     string
	client  *auth.SessionServer
	server  http.Server
	serving sync.WaitGroup

	mu     sync.Mutex
	hashes map[string]string // by the name of each bot that is logging in; "" until it has joined
}

func startSessions(port int) (*mockSessions, error) {
	l, err := net.Listen("tcp", net.JoinHostPort(loopback, strconv.Itoa(port)))
	if err != nil {
		return nil, fmt.Errorf("starting the mock session server: %w", err)
	}
	m := &mockSessions{url: "http://" + l.Addr().String(), hashes: map[string]string{}}
	m.client = auth.NewSessionServer(m.url)
	pages := http.NewServeMux()
	pages.HandleFunc("POST /session/minecraft/join", m.join)
	pages.HandleFunc("GET /session/minecraft/hasJoined", m.hasJoined)
	m.server.Handler, m.server.ReadTimeout = pages, auth.Timeout
	m.serving.Go(func() { _ = m.server.Serve(l) }) // bots that cannot log in say why
	return m, nil
}

func (m *mockSessions) close() {
	_ = m.server.Close()
	m.serving.Wait()
}

func accountID(name string) uuid.UUID { return uuid.NewSHA1(uuid.Nil, []byte(name)) }

// account is good for one login.
func (m *mockSessions) account(name string) *dial.Account {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.hashes[name] = ""
	return &dial.Account{Sessions: m.client, ID: accountID(name), AccessToken: name}
}

func (m *mockSessions) join(w http.ResponseWriter, r *http.Request) {
	var request struct{ AccessToken, ServerID string }
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxJoinRequest)).Decode(&request)
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, known := m.hashes[request.AccessToken]; err != nil || !known {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	m.hashes[request.AccessToken] = request.ServerID
	w.WriteHeader(http.StatusNoContent)
}

func (m *mockSessions) hasJoined(w http.ResponseWriter, r *http.Request) {
	name, hash := r.FormValue("username"), r.FormValue("serverId")
	m.mu.Lock()
	defer m.mu.Unlock()
	if hash == "" || m.hashes[name] != hash {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	delete(m.hashes, name)
	id := accountID(name)
	_ = json.NewEncoder(w).Encode(map[string]string{"id": fmt.Sprintf("%x", id[:]), "name": name})
}

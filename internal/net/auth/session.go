package auth

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"
)

const (
	// Timeout is how long a session server has to answer.
	Timeout = 10 * time.Second

	maxAnswer      = 16 << 10 // a profile with a signed skin has about 1.5 KiB
	maxConnections = 32
)

// ErrUnverified is the session server's "no". Any other error means that it gave no verdict.
var ErrUnverified = errors.New("the session server does not vouch for this player")

// SessionServer is a client of Mojang's session service, or of one like it.
type SessionServer struct {
	url    string
	client http.Client
}

// NewSessionServer takes a URL without a final slash. Each question gets a connection
// of its own: a kept one that a router has forgotten would swallow questions in silence.
func NewSessionServer(baseURL string) *SessionServer {
	transport := &http.Transport{
		Proxy:             http.ProxyFromEnvironment,
		MaxConnsPerHost:   maxConnections,
		DisableKeepAlives: true,
		TLSClientConfig:   &tls.Config{ClientSessionCache: tls.NewLRUClientSessionCache(0)},
	}
	return &SessionServer{url: baseURL + "/session/minecraft/", client: http.Client{
		Timeout:       Timeout,
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Join is the client's half: it says that an account is behind the connection with this hash.
func (s *SessionServer) Join(ctx context.Context, accessToken string, account uuid.UUID, hash string) error {
	body, _ := json.Marshal(map[string]string{ // strings always encode
		"accessToken": accessToken, "selectedProfile": hex.EncodeToString(account[:]), "serverId": hash,
	})
	_, err := s.ask(ctx, http.MethodPost, "join", body)
	return err
}

// HasJoined is the server's half: it returns the account of this name, if that has said so.
func (s *SessionServer) HasJoined(ctx context.Context, name, hash string) (Profile, error) {
	answer, err := s.ask(ctx, http.MethodGet, "hasJoined?"+url.Values{"username": {name}, "serverId": {hash}}.Encode(), nil)
	if err != nil {
		return Profile{}, err
	}
	if len(answer) == 0 {
		return Profile{}, ErrUnverified
	}
	var profile Profile
	if err := json.Unmarshal(answer, &profile); err != nil {
		return Profile{}, fmt.Errorf("the session server's answer is not a profile: %w", err)
	}
	if profile.ID == uuid.Nil || !strings.EqualFold(profile.Name, name) {
		return Profile{}, fmt.Errorf("%w: it answered with %.16q, %v", ErrUnverified, profile.Name, profile.ID)
	}
	return profile, nil
}

func (s *SessionServer) ask(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	// A 403 is no verdict either: it is how a firewall turns this machine away.
	if response.StatusCode != http.StatusOK && response.StatusCode != http.StatusNoContent {
		return nil, fmt.Errorf("the session server answered with status %d", response.StatusCode)
	}
	return io.ReadAll(http.MaxBytesReader(nil, response.Body, maxAnswer))
}

package inspect

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// The requests are made up, and touch no network.
func TestWhoMayLook(t *testing.T) {
	const (
		token = "sixteen or more letters"
		away  = "192.0.2.1:5000"
	)
	for name, c := range map[string]struct {
		token, peer, host, password string
		headers                     []string
		want                        int
	}{
		"loopback":                       {want: 200},
		"localhost":                      {host: "LocalHost", want: 200},
		"IPv6":                           {peer: "[::1]:5000", host: "[::1]:9225", want: 200},
		"another machine":                {peer: away, want: 403},
		"an empty token guessed":         {peer: away, password: " ", want: 403},
		"a name pointed at loopback":     {host: "other.example:9225", want: 403},
		"a name that begins as local":    {host: "localhost.other.example", want: 403},
		"a name that begins as address":  {host: "127.0.0.1.other.example", want: 403},
		"a proxy on this machine":        {headers: []string{"X-Forwarded-For", "192.0.2.1"}, want: 403},
		"another site":                   {headers: []string{"Sec-Fetch-Site", "cross-site"}, want: 403},
		"another port":                   {headers: []string{"Sec-Fetch-Site", "same-site"}, want: 403},
		"another site in an old browser": {headers: []string{"Origin", "http://other.example"}, want: 403},
		"its own page":                   {headers: []string{"Sec-Fetch-Site", "same-origin"}, want: 200},
		"the token":                      {token: token, peer: away, host: "game.example", password: token, want: 200},
		"no token":                       {token: token, peer: away, want: 401},
		"no token on loopback":           {token: token, want: 401},
		"most of the token":              {token: token, password: token[:20], want: 401},
		"the token from another site":    {token: token, password: token, headers: []string{"Sec-Fetch-Site", "cross-site"}, want: 403},
	} {
		pages := http.NewServeMux()
		new(Inspector).Offer(pages, c.token, nil)
		for _, path := range []string{"/", "/inspector/main.js", "/inspector/frames"} {
			r := httptest.NewRequest(http.MethodHead, path, nil)
			r.RemoteAddr, r.Host = cmp.Or(c.peer, "127.0.0.1:5000"), cmp.Or(c.host, "127.0.0.1:9225")
			if c.password != "" {
				r.SetBasicAuth("anyone", strings.TrimSpace(c.password))
			}
			if c.headers != nil {
				r.Header.Set(c.headers[0], c.headers[1])
			}
			w := httptest.NewRecorder()
			pages.ServeHTTP(w, r)
			if w.Code != c.want {
				t.Errorf("%s: %s answers %d, want %d", name, path, w.Code, c.want)
			}
		}
	}
}

func TestAnotherSiteMayLinkToThePageAlone(t *testing.T) {
	for _, c := range []struct {
		path, as string
		refused  bool
	}{{"/", "document", false}, {"/", "iframe", true}, {"/inspector/frames", "document", true}} {
		r := httptest.NewRequest(http.MethodGet, c.path, nil)
		r.Header.Set("Sec-Fetch-Site", "cross-site")
		r.Header.Set("Sec-Fetch-Dest", c.as)
		if fromAnotherSite(r) != c.refused {
			t.Errorf("%s as %s: want refused to be %v", c.path, c.as, c.refused)
		}
	}
}

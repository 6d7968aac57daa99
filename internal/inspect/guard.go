package inspect

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// contentPolicy lets the page load nothing but its own files, and lets no other page frame it.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard admits those who know the token or, if there is none, those on this machine.
func guard(token string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")
		h.Set("Connection", "close") // or after a cut link a browser waits on each dead connection that it has kept
		switch {
		case fromAnotherSite(r):
			http.Error(w, "other sites may not use the inspector", http.StatusForbidden)
		case token == "" && !fromThisMachine(r):
			http.Error(w, "without the setting http-token, the inspector opens only on the server's own machine, "+
				"as localhost or a loopback address", http.StatusForbidden)
		case token != "" && !knows(r, token):
			h.Set("WWW-Authenticate", `Basic realm="mc47 inspector", charset="UTF-8"`)
			http.Error(w, "give the setting http-token as the password, with any user name", http.StatusUnauthorized)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// fromAnotherSite catches a page that could not read the answer, but could take up
// the streams. A link to the inspector's own page is harmless.
func fromAnotherSite(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	if site != "" {
		link := r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document"
		return site != "same-origin" && site != "none" && !link
	}
	origin := r.Header.Get("Origin")
	return origin != "" && origin != "http://"+r.Host && origin != "https://"+r.Host
}

// fromThisMachine does not go by the peer alone. A site can point its own name at
// 127.0.0.1, which shows in Host, and a proxy here may speak for anyone.
func fromThisMachine(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	peer := (&url.URL{Host: r.RemoteAddr}).Hostname()
	proxied := r.Header.Get("Forwarded")+r.Header.Get("X-Forwarded-For")+r.Header.Get("X-Real-IP") != ""
	return isLoopback(peer) && (isLoopback(host) || strings.EqualFold(host, "localhost")) && !proxied
}

func isLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return err == nil && addr.IsLoopback()
}

// knows compares digests, so that the time it takes tells nothing of the token, not even its length.
func knows(r *http.Request, token string) bool {
	_, password, _ := r.BasicAuth()
	got, want := sha256.Sum256([]byte(password)), sha256.Sum256([]byte(token))
	return subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

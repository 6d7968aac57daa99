package script

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const maxRedirects = 10

// Request is what Fetch sends.
type Request struct {
	URL     string
	Method  string // GET if it is left out
	Headers map[string]string
	Body    string
}

// Response is the answer to a Request.
type Response struct {
	Status  int
	Headers map[string]string // by their names in lower case
	Body    string
}

// Fetch makes an HTTP request to a granted host. It follows redirects only to granted hosts.
func (h *Host) Fetch(request Request) (task[Response], error) {
	out, err := http.NewRequest(request.Method, request.URL, strings.NewReader(request.Body))
	if err != nil {
		return nil, err
	}
	for name, value := range request.Headers {
		out.Header.Set(name, value)
	}
	return func() (Response, error) { return h.send(out) }, h.checkHost(out.URL)
}

// checkHost takes a grant without a port for the usual ports of HTTP and HTTPS.
func (h *Host) checkHost(u *url.URL) error {
	usualPort := map[string]string{"http": "80", "https": "443"}[u.Scheme]
	if usualPort == "" {
		return errors.New("a URL has to begin with http:// or https://")
	}
	name, port := strings.ToLower(u.Hostname()), cmp.Or(u.Port(), usualPort)
	if slices.Contains(h.grants.Hosts, net.JoinHostPort(name, port)) || port == usualPort && slices.Contains(h.grants.Hosts, name) {
		return nil
	}
	return h.refuse("hosts", u.Host)
}

func (h *Host) send(request *http.Request) (Response, error) {
	ctx, cancel := context.WithTimeout(h.ctx, taskLimit)
	defer cancel()
	client := http.Client{CheckRedirect: func(next *http.Request, before []*http.Request) error {
		if len(before) >= maxRedirects {
			return errors.New("too many redirects")
		}
		return h.checkHost(next.URL)
	}}
	answer, err := client.Do(request.WithContext(ctx))
	if err != nil {
		return Response{}, errors.Unwrap(err) // without the URL, which for a webhook is a secret
	}
	defer answer.Body.Close()
	var body boundedText
	_, err = io.Copy(&body, answer.Body)
	response := Response{answer.StatusCode, map[string]string{}, body.text.String()}
	for name, values := range answer.Header {
		response.Headers[strings.ToLower(name)] = strings.Join(values, ", ")
	}
	return response, err
}

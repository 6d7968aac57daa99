package auth

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

func TestADeadConnectionSwallowsNoQuestion(t *testing.T) {
	var used sync.Map
	mock := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, forgotten := used.LoadOrStore(r.RemoteAddr, true)
		if forgotten {
			t.Error("a question went down a connection that a router may have forgotten")
		}
		_, _ = w.Write([]byte(`{"id":"069a79f444e94726a5befca90e38aaf5","name":"Notch"}`))
	}))
	mock.EnableHTTP2 = true
	mock.StartTLS()
	defer mock.Close()
	sessions := NewSessionServer(mock.URL)
	trusted := mock.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs
	sessions.client.Transport.(*http.Transport).TLSClientConfig.RootCAs = trusted
	for range 3 {
		_, err := sessions.HasJoined(t.Context(), "Notch", "1")
		if err != nil {
			t.Fatal(err)
		}
	}
}

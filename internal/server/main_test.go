package server_test

import (
	"testing"

	"mc47/internal/servertest"
)

func TestMain(m *testing.M) { servertest.Main(m) }

// skipIfShort keeps a test that generates three dimensions from the race detector, under which it takes minutes.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it generates much terrain")
	}
}

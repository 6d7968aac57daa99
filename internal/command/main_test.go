package command_test

import (
	"testing"

	"mc47/internal/servertest"
)

func TestMain(m *testing.M) { servertest.Main(m) }

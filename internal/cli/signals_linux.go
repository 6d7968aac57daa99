package cli

import (
	"os"
	"syscall"
)

var systemSignals = []os.Signal{syscall.SIGSYS, syscall.SIGSTKFLT}

//go:build !linux && !darwin

package cli

import "os"

var systemSignals []os.Signal

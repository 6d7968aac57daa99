//go:build !linux && !darwin

package main

import "os"

var systemSignals []os.Signal

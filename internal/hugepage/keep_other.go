//go:build !linux

package hugepage

import (
	"context"
	"time"
)

// Keep returns at once.
func Keep(context.Context, <-chan time.Time) {}

//go:build !linux

package hugepage

import "context"

// Keep returns at once.
func Keep(context.Context) {}

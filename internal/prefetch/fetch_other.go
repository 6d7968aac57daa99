//go:build !amd64 || portable

package prefetch

func fetch(*Span, int) {}

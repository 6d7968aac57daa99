//go:build !portable

package prefetch

//go:noescape
func fetch(spans *Span, count int)

//go:build !unix

package limit

import "math"

// descriptors has no limit to report here, where sockets and files share none.
func descriptors() int { return math.MaxInt32 }

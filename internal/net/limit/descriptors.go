package limit

const (
	// keptDescriptors is what no port may take from the world's regions and other
	// files. Under a low limit it is half of all.
	keptDescriptors = 192
	// maxSideSockets bounds the connections of RCON, and those of HTTP.
	maxSideSockets = 64
)

// GameSockets is how many sockets the game's port may hold under the process's
// present limit on open files.
func GameSockets() int {
	all := descriptors()
	return all - min(keptDescriptors, all/2) - 2*SideSockets()
}

// SideSockets is GameSockets for RCON, and as many again for HTTP.
func SideSockets() int { return max(2, min(descriptors()/16, maxSideSockets)) }

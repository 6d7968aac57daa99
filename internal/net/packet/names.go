package packet

// What the packets of each set are called, in order of id.
var (
	clientHandshakeNames = []string{"Handshake"}
	clientStatusNames    = []string{"Status request", "Ping"}
	serverStatusNames    = []string{"Status response", "Pong"}
	clientLoginNames     = []string{"Login start", "Encryption response"}
	serverLoginNames     = []string{"Login disconnect", "Encryption request", "Login success", "Set compression"}

	clientPlayNames = []string{
		0x00: "Keep-alive", "Chat", "Use entity", "Ground flag",
		0x04: "Position", "Look", "Position and look", "Dig",
		0x08: "Use or place", "Held slot", "Swing", "Entity action",
		0x0C: "Steer", "Close window", "Click", "Confirm transaction",
		0x10: "Creative slot", "Enchant", "Sign text", "Abilities",
		0x14: "Tab complete", "Settings", "Client status", "Plugin message",
		0x18: "Spectate", "Resource pack status",
	}

	serverPlayNames = []string{
		0x00: "Keep-alive", "Join", "Chat", "Time",
		0x04: "Equipment", "Spawn point", "Health", "Respawn",
		0x08: "Position and look", "Held slot", "Use bed", "Animation",
		0x0C: "Spawn player", "Collect", "Spawn object", "Spawn mob",
		0x10: "Spawn painting", "Spawn orb", "Velocity", "Remove entities",
		0x14: "Entity unchanged", "Entity move", "Entity look", "Entity move and look",
		0x18: "Entity teleport", "Head look", "Entity status", "Attach",
		0x1C: "Metadata", "Effect", "Remove effect", "Experience",
		0x20: "Attributes", "Chunk", "Block changes", "Block change",
		0x24: "Block event", "Cracks", "Chunks", "Explosion",
		0x28: "World effect", "Sound", "Particles", "Game state",
		0x2C: "Spawn lightning", "Open window", "Close window", "Slot",
		0x30: "Window items", "Window property", "Confirm transaction", "Sign text",
		0x34: "Map", "Block entity", "Sign editor", "Statistics",
		0x38: "Tab list", "Abilities", "Tab completions", "Objective",
		0x3C: "Score", "Display objective", "Team", "Plugin message",
		0x40: "Disconnect", "Difficulty", "Combat", "Camera",
		0x44: "World border", "Title", "Set compression", "Tab header and footer",
		0x48: "Resource pack", "Entity tags",
	}
)

package cli

import (
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
)

func TestFriendsAreToldOnlyAddressesThatReachTheServer(t *testing.T) {
	cfg := config.Default()
	onLAN := []string{"localhost:25565", "192.168.1.5:25565", "10.0.0.2:25565"}
	expect.Contains(t, "on a LAN", friendsLine(cfg, onLAN), "1.8.9. Under Multiplayer, Direct Connect, they type 192.168.1.5:25565 or 10.0.0.2:25565")
	expect.Contains(t, "on loopback", friendsLine(cfg, []string{"[::1]:25565"}), "cannot join")
	cfg.Forwarding = config.LegacyForwarding
	expect.Contains(t, "behind a proxy", friendsLine(cfg, onLAN), "proxy's address")
}

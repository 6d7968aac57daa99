package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"mc47/internal/net/packet"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{Use: "version", Short: "Print the version", Args: onlyFlags, Run: func(cmd *cobra.Command, _ []string) {
		cmd.Println(versionLine())
	}}
}

func versionLine() string {
	return fmt.Sprintf("mc47 %s for Minecraft %s (protocol %d), %s %s/%s",
		version(), packet.Version, packet.Protocol, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// version is the tag or commit that Go stamps into a build from a git checkout.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

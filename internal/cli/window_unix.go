//go:build unix

package cli

import (
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/sys/unix"
)

// ownsWindow reports whether no shell will outlive the program in its terminal. Panels and
// containers run subcommands like that too, and have nobody to press a key.
func ownsWindow(cmd *cobra.Command) bool {
	leader, err := unix.Getsid(0)
	return err == nil && leader == os.Getpid() && !cmd.HasParent()
}

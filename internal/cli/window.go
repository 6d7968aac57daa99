package cli

import (
	"bufio"

	"github.com/spf13/cobra"
)

// A double click is a way to start this program, which Cobra would refuse.
func init() { cobra.MousetrapHelpText = "" }

// holdWindow lets an error be read in a window that closes with the program.
func holdWindow(cmd *cobra.Command) {
	isMenu := !cmd.HasParent() && cmd.Flags().NArg() == 0 && cmd.Flags().NFlag() == 0
	if isInteractive(cmd) && (isMenu || ownsWindow(cmd)) {
		cmd.PrintErr("Press Enter to close.")
		bufio.NewScanner(cmd.InOrStdin()).Scan()
	}
}

package cli

import (
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// isInteractive reports whether somebody can be asked a question.
func isInteractive(cmd *cobra.Command) bool {
	return isTerminal(cmd.OutOrStdout()) && term.IsTerminal(int(os.Stdin.Fd()))
}

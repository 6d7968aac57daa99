package cli

import (
	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// ownsWindow is true after a double click, a drop or a shortcut.
func ownsWindow(*cobra.Command) bool { return mousetrap.StartedByExplorer() }

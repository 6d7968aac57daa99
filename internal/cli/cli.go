// Package cli is the command line of mc47: its subcommands and their flags.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"mc47/internal/plugin"

	"github.com/spf13/cobra"
)

// Exit statuses. Only conform tells a broken rule from a run that failed.
const (
	exitOK          = 0
	exitFailed      = 1
	exitCouldNotRun = 2
)

// pluginsKey finds, in a command's context, the plugins that the program was built with.
type pluginsKey struct{}

func builtIn(cmd *cobra.Command) []plugin.Definition {
	plugins, _ := cmd.Context().Value(pluginsKey{}).([]plugin.Definition)
	return plugins
}

// Run carries out a command line and returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer, plugins ...plugin.Definition) int {
	root := rootCommand()
	conform := conformCommand()
	root.AddCommand(serveCommand(), initCommand(), rconCommand(), worldCommand(), pluginCommand(), conform, labCommand(), benchCommand(), versionCommand())
	root.Flags().Bool("version", false, "print the version") // Cobra's own would take -v too
	root.Version = versionLine()
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)

	cmd, err := root.ExecuteContextC(context.WithValue(ctx, pluginsKey{}, plugins))
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errRuleBroken):
		return exitFailed
	}
	_, _ = fmt.Fprintln(stderr, "mc47:", err)
	holdWindow(cmd)
	if cmd == conform || cmd.Parent() == conform {
		return exitCouldNotRun
	}
	return exitFailed
}

// onlyFlags refuses arguments, which Cobra would call unknown commands.
func onlyFlags(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case slices.Contains([]string{"true", "false", "yes", "no", "on", "off"}, args[0]):
		return fmt.Errorf("%q stands alone: a switch takes its value after an equals sign, as in --NAME=%[1]s", args[0])
	}
	return fmt.Errorf("%q is not a flag: see %s --help", args[0], cmd.CommandPath())
}

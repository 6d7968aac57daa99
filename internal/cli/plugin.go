package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"mc47/internal/plugin"
	"mc47/internal/script"
	"mc47/internal/script/starter"
)

const pluginHelp = `Write and test plugins. On a running server, the commands are "plugin list" and "plugin reload".`

func pluginCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "plugin", Short: "Write and test plugins", Long: pluginHelp, Args: cobra.NoArgs}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	dir := cmd.PersistentFlags().String("dir", cmp.Or(os.Getenv("MC47_DIR"), "."), "the server's `DIR`")
	types := &cobra.Command{Use: "types", Short: "Print the API's types for editors, as in mc47.d.ts", Args: onlyFlags}
	types.RunE = func(cmd *cobra.Command, _ []string) error {
		_, err := cmd.OutOrStdout().Write(starter.Types())
		return err
	}
	cmd.AddCommand(pluginNewCommand(dir), pluginTestCommand(dir), types)
	return cmd
}

func pluginNewCommand(serverDir *string) *cobra.Command {
	cmd := &cobra.Command{Use: "new NAME", Short: "Write a working plugin with a test", Args: cobra.ExactArgs(1)}
	inGo := cmd.Flags().Bool("go", false, "write a Go module into the folder NAME, instead of a script into plugins/NAME")
	source := cmd.Flags().String("source", "", "with --go: the `DIR` of mc47's source, unless it is around this program or folder")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := args[0]
		err := plugin.CheckName(name)
		switch {
		case err != nil:
			return err
		case *inGo:
			return newModule(cmd, filepath.Join(*serverDir, name), name, *source)
		case *source != "":
			return errors.New("--source needs --go")
		}
		dir := script.Folder(*serverDir, name)
		err = starter.Script(dir)
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Start the server, or type \"plugin reload\" into it, and try /hello\n", dir)
		}
		return err
	}
	return cmd
}

func newModule(cmd *cobra.Command, dir, name, source string) error {
	if source == "" {
		var found bool
		source, found = starter.FindSource()
		if !found {
			return errors.New("a Go plugin is built against mc47's source: name its folder with --source")
		}
	}
	err := starter.Module(dir, name, source)
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. In it, run \"go test\" and \"go run . serve\", and try /hello\n", dir)
	}
	return err
}

package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"mc47/internal/config"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "init", Short: "Write a config.yaml that explains every setting", Args: onlyFlags}
	dir := cmd.Flags().String("dir", cmp.Or(os.Getenv("MC47_DIR"), "."), "the server's `DIR`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		path, err := config.Init(*dir)
		if err == nil {
			cmd.Println("Wrote", path)
		}
		return err
	}
	return cmd
}

package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"mc47/internal/conform/golden"
)

func conformExportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR",
		Short: "Write out the built-in packets, traces and captures",
		Long: "Write out what was recorded from vanilla, as JSON lines, for tests in any language: packets.jsonl,\n" +
			"the server's traces in traces/, and the client's captures in client/. DIR must be new or empty.",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("conform export takes the folder to write to")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			files, err := golden.Export(args[0])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %d files to %s\n", files, args[0])
			return err
		},
	}
}

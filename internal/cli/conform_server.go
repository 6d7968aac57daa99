package cli

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"mc47/internal/conform/probe"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
)

func conformServerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "server HOST:PORT",
		Short: "Probe a running offline-mode server with two bots",
		Long: `Probe a running offline-mode server with two bots, which need no rights.

They walk about near the spawn, hit each other and send a few illegal moves. A faulty
server may crash on those, and a plugin may ban for them, so probe only your own.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("conform server takes one address, such as 127.0.0.1:25565")
			}
			return nil
		},
	}
	var options probe.Options
	cmd.Flags().StringVar(&options.Name, "name", "", "call the bots `NAME`A and NAMEB (default: new names each run)")
	cmd.Flags().DurationVar(&options.Timeout, "timeout", 10*time.Second, "how long the server may stay silent")

	saving := addSessionFlags(cmd)

	return conformPart(cmd, func(ctx context.Context, args []string, results *report.Report) error {
		options.Addr = args[0]
		err := results.Offer(probe.Rules())
		if err != nil {
			return err
		}
		return saving.run(nil, func(log *session.Log) error {
			options.Log = log
			return probe.Run(ctx, options, results)
		})
	})
}

package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"mc47/internal/conform/judge"
	"mc47/internal/conform/report"
)

func conformClientCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "client",
		Short: "Judge the client or bot that joins against the vanilla client",
		Long: "Be a server that puts whoever joins through teleports, knockback, a fall, transactions and\n" +
			"keep-alives, and judge it against the vanilla client. A person is told in chat what happens.",
		Args: onlyFlags,
	}
	listen := cmd.Flags().String("listen", "127.0.0.1:25565", "the `HOST:PORT` to join; port 0 picks a free one")
	wait := cmd.Flags().Duration("wait", 2*time.Minute, "how long to wait for somebody to join")
	return conformPart(cmd, func(ctx context.Context, _ []string, results *report.Report) error {
		if *wait <= 0 {
			return fmt.Errorf("--wait is %v, and must be above zero", *wait)
		}
		host, err := judge.Listen(*listen, *wait, results)
		if err != nil {
			return err
		}
		defer host.Close()
		return host.Run(ctx)
	})
}

package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"mc47/internal/lab"
)

const labHelp = `Run the real server and two model clients in stepped time, and follow one player's
position: predicted by its client, held by the server, rounded on the wire, and
displayed by the other client. Compare ways to show a remote player, and ways to
take a correction. The same flags always give the same figures.

Times are whole ticks of 50ms.`

func labCommand() *cobra.Command {
	e := lab.Example()
	cmd := &cobra.Command{
		Use: "lab", Short: "Show what latency does to a player's position", Long: labHelp,
		Example: "  mc47 lab\n  mc47 lab --course dodge --latency 200ms --jitter 100ms -o lab.html\n  mc47 lab --course steady --stall 400ms",
		Args:    onlyFlags,
	}
	f := cmd.Flags()
	f.StringVar(&e.Course, "course", e.Course, "how the player moves: "+lab.CourseNames())
	f.IntVar(&e.Ticks, "ticks", e.Ticks, "how long to watch, if not for the course's own length")
	f.DurationVar(&e.Latency, "latency", e.Latency, "each client's round trip")
	f.DurationVar(&e.Jitter, "jitter", e.Jitter, "up to this much more, for each round trip")
	f.DurationVar(&e.Stall, "stall", e.Stall, "how long a link carries nothing when it stalls")
	f.DurationVar(&e.StallEvery, "stall-every", e.StallEvery, "the mean time between a link's stalls")
	f.Uint64Var(&e.Seed, "seed", e.Seed, "decides the jitter and the stalls")
	plot := f.StringP("output", "o", "", "also plot it all in `FILE.html`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, restoreSignals := signal.NotifyContext(cmd.Context(), stopSignals()...)
		defer restoreSignals()
		result, err := lab.Run(ctx, e)
		if err != nil {
			return err
		}
		if *plot != "" {
			if err := writePlot(result, *plot); err != nil {
				return fmt.Errorf("cannot write the plot: %w", err)
			}
		}
		return result.WriteText(cmd.OutOrStdout())
	}
	return cmd
}

func writePlot(result *lab.Result, path string) error {
	var page bytes.Buffer
	if err := result.WriteHTML(&page); err != nil {
		return err
	}
	return os.WriteFile(path, page.Bytes(), 0o644)
}

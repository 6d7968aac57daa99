package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"mc47/internal/bench"
)

const benchHelp = `Put a load of bots on a server, and measure what it costs and whether the server keeps up.

Scenes:
  crowd     all bots walk about in one circle (the default)
  arenas    groups of ten, out of each other's sight
  duels     pairs that hit each other and place blocks
  practice  duels that the example plugin runs, each in a world of its own
  survival  pairs with farms and machines, among the mobs of default terrain
  flight    pairs that fly outward over new terrain
  join      bots only connect
  churn     arenas with joins and leaves; shows memory and goroutines over time

Without --addr it starts a server of its own in a temporary folder, and gives it
the flags after "--". Use --addr only on a server that is yours to load.`

// benchResult is a report or a search.
type benchResult interface{ WriteTable(io.Writer) error }

func benchCommand() *cobra.Command {
	o := bench.DefaultOptions()
	cmd := &cobra.Command{
		Use: "bench [SCENE] [flags] [-- SERVE FLAGS]", Short: "Measure how many players a server holds", Long: benchHelp,
		Example: "  mc47 bench arenas -n 500 --floor\n  mc47 bench crowd --search\n  mc47 bench duels --online -- --compression-threshold -1",
		Args:    cobra.ArbitraryArgs,
	}
	addBenchFlags(cmd.Flags(), &o)
	search := cmd.Flags().Bool("search", false, "find the largest size held, starting from --bots")
	asJSON := cmd.Flags().Bool("json", false, "print one line of JSON instead of a table")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := readBenchArgs(&o, args, cmd.ArgsLenAtDash()); err != nil {
			return err
		}
		result, err := runBench(cmd, o, *search)
		switch {
		case result == nil:
			return err
		case *asJSON:
			return errors.Join(err, json.NewEncoder(cmd.OutOrStdout()).Encode(result))
		}
		return errors.Join(err, result.WriteTable(cmd.OutOrStdout()))
	}
	cmd.AddCommand(benchFloorCommand())
	return cmd
}

func addBenchFlags(f *pflag.FlagSet, o *bench.Options) {
	f.IntVarP(&o.Bots, "bots", "n", o.Bots, "how many bots")
	f.IntVar(&o.View, "view", o.View, "the view distance in chunks; with --addr, at most the server's")
	f.Float64Var(&o.Rate, "rate", o.Rate, "new connections a second")
	f.BoolVar(&o.Online, "online", false, "log in encrypted, through a mock session server")
	f.BoolVar(&o.Floor, "floor", false, "also measure the cost of the sockets alone")
	f.DurationVar(&o.Setup, "setup", o.Setup, "how long after the last connection bots may take to reach their places")
	f.DurationVar(&o.Warmup, "warmup", o.Warmup, "unbroken calm to wait for before measuring")
	f.DurationVar(&o.Window, "window", o.Window, "how long to measure")
	f.Float64Var(&o.Churn, "churn", o.Churn, "in a churn, bots replaced a second")
	f.DurationVar(&o.Every, "every", o.Every, "in a churn, the time between samples")
	f.StringVar(&o.Addr, "addr", "", "load the running server at `HOST:PORT`")
	f.IntVar(&o.PID, "pid", 0, "with --addr: the server's process, for its CPU and memory")
	f.StringVar(&o.Metrics, "metrics", "", "with --addr: the `URL` of the server's /metrics, for a churn")
	f.IntVar(&o.SessionPort, "session-port", 0, "with --addr and --online: the mock session server's port on 127.0.0.1")
	f.Float64Var(&o.Stride, "stride", 0, "with --addr: blocks a tick on the way to an arena, instead of a legal sprint")
	f.IntVar(&o.TimePeriod, "time-period", 0, "with --addr: ticks between time updates, if the world's age is not the tick count")
}

func readBenchArgs(o *bench.Options, args []string, dash int) (err error) {
	if dash >= 0 {
		args, o.ServeFlags = args[:dash], args[dash:]
	}
	if len(args) > 1 {
		return fmt.Errorf("name one scene, not %q", args)
	}
	if len(args) == 1 {
		o.Scene = bench.Scene(args[0])
	}
	o.Program, err = os.Executable()
	return err
}

// runBench returns whatever was measured, also with an error.
func runBench(cmd *cobra.Command, o bench.Options, search bool) (benchResult, error) {
	ctx, restoreSignals := signal.NotifyContext(cmd.Context(), stopSignals()...)
	defer restoreSignals()
	if screen := cmd.ErrOrStderr(); isTerminal(screen) {
		bar := &stageBar{screen: screen}
		defer bar.clear()
		o.Progress = bar.show
	}
	if search {
		found, err := bench.Largest(ctx, o)
		if len(found.Runs) == 0 {
			return nil, err
		}
		return found, err
	}
	report, err := bench.Run(ctx, o)
	if report == nil {
		return nil, err
	}
	return report, err
}

// stageBar shows a progress bar for each stage in turn. A broken terminal is no reason to stop.
type stageBar struct {
	screen io.Writer
	stage  string
	bar    *progressbar.ProgressBar
}

func (s *stageBar) show(stage string, done, total int) {
	if stage != s.stage {
		s.clear()
		s.stage, s.bar = stage, progressbar.NewOptions(max(1, total), progressbar.OptionSetWriter(s.screen),
			progressbar.OptionSetDescription(stage), progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false),
			progressbar.OptionThrottle(250*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	_ = s.bar.Set(done)
}

func (s *stageBar) clear() {
	if s.bar != nil {
		_ = s.bar.Clear()
	}
}

// benchFloorCommand is the child process behind --floor.
func benchFloorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: bench.FloorCommand, Hidden: true, Args: cobra.NoArgs}
	bytes := cmd.Flags().Int("bytes", 0, "what to write to each socket in each tick")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return bench.ServeFloor(cmd.Context(), *bytes, cmd.OutOrStdout())
	}
	return cmd
}

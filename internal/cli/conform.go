package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"mc47/internal/config"
	"mc47/internal/conform/report"
	"mc47/internal/trace"
)

// errRuleBroken ends a conformance run whose report has already said the rest.
var errRuleBroken = errors.New("a rule is broken")

func conformCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "conform",
		Short: "Check a server, client or bot against vanilla 1.8.9",
		Long: "Check a server, client or bot against vanilla 1.8.9.\n\n" +
			"The exit status is 0 for a pass, 1 for a broken rule, and 2 if the check could not run.",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("conform needs a part to run: see mc47 conform --help")
		},
	}
	cmd.PersistentFlags().String("json", "", "also write the results to `FILE` as JSON")
	cmd.PersistentFlags().String("junit", "", "also write the results to `FILE` as JUnit XML")
	cmd.AddCommand(
		conformTracesCommand(),
		conformScenesCommand(),
		conformDiffCommand(),
		conformServerCommand(),
		conformClientCommand(),
		conformPhysicsCommand(),
		conformDecodeCommand(),
		conformProxyCommand(),
		conformExportCommand(),
	)
	return cmd
}

const maxKnownFile = 1 << 20

// untilInterrupted annotates a part whose ordinary end is an interrupt.
const untilInterrupted = "until-interrupted"

// conformCheck adds a result for each rule to the report. Its error means that
// it could not run. ctx ends when the user interrupts.
type conformCheck func(ctx context.Context, args []string, results *report.Report) error

// conformPart makes cmd run check, and gives it the report files and the exit
// status that all parts share.
func conformPart(cmd *cobra.Command, check conformCheck) *cobra.Command {
	var selection report.Selection
	cmd.Flags().StringSliceVar(&selection.Only, "only", nil, "judge only these `RULES`: names, groups, or patterns such as 'sprint-*'")
	cmd.Flags().StringSliceVar(&selection.Skip, "skip", nil, "leave out these `RULES`")
	known := cmd.Flags().String("expected-failures", "", "let the rules listed in `FILE` fail, and fail if one of them passes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// An empty summary shows up a bad path before the run and not after it,
		// and a run that is killed leaves no earlier run's pass behind.
		name := "conform " + cmd.Name()
		if err := saveSummary(cmd, report.Summary{Name: name, Error: "the run did not finish"}); err != nil {
			return err
		}
		ctx, restoreSignals := signal.NotifyContext(cmd.Context(), stopSignals()...)
		defer restoreSignals()
		signal.Ignore(syscall.SIGPIPE) // a check still cleans up when its output is closed

		if *known != "" {
			text, err := config.ReadFile(*known, maxKnownFile)
			if err != nil {
				return fmt.Errorf("--expected-failures: %w", err)
			}
			selection.Known = report.ParseKnown(string(config.ToUTF8(text)))
		}
		results := report.NewSelected(name, cmd.OutOrStdout(), selection)
		err := check(ctx, args, results)
		if err != nil && ctx.Err() != nil && cmd.Annotations[untilInterrupted] == "" {
			err = errors.New("interrupted")
		}
		summary := results.Finish(err)
		if err := saveSummary(cmd, summary); err != nil {
			return err
		}
		return verdict(summary)
	}
	return cmd
}

func verdict(summary report.Summary) error {
	switch {
	case summary.Error != "":
		return errors.New(report.Printable(summary.Error))
	case summary.Failed > 0:
		return errRuleBroken
	}
	return nil
}

func saveSummary(cmd *cobra.Command, summary report.Summary) error {
	if err := saveReport(cmd, "json", summary.WriteJSON); err != nil {
		return err
	}
	return saveReport(cmd, "junit", summary.WriteJUnit)
}

// saveReport writes the file that flag names, if it names one.
func saveReport(cmd *cobra.Command, flag string, write func(io.Writer) error) error {
	path := cmd.Flag(flag).Value.String()
	if path == "" {
		return nil
	}
	// Someone who takes --json for a switch would lose the input after it.
	_, isTrace := trace.CutExtension(path)
	if isTrace {
		return fmt.Errorf("--%s names the file to write, and %q looks like a trace or a capture", flag, path)
	}
	file, err := os.Create(path)
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	return nil
}

// checkTolerance refuses one that would let anything pass.
func checkTolerance(blocks float64) error {
	if blocks >= 0 && blocks <= 1 {
		return nil
	}
	return fmt.Errorf("--tolerance is %v, and must be from 0 to 1 block", blocks)
}

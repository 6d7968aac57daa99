package cli

import (
	"cmp"
	"context"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"mc47/internal/conform/course"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/report"
)

func conformPhysicsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "physics [FILE...]",
		Short: "Run captures of a client through the model of the vanilla client",
		Long: "Run captures of a client through the model of the vanilla client, and report the first\n" +
			"tick of each that differs. Without files, the built-in captures of the real client are run.",
	}
	tolerance := cmd.Flags().Float64("tolerance", 0, "let positions and motion be off by less than so many `BLOCKS`")
	return conformPart(cmd, func(ctx context.Context, files []string, results *report.Report) error {
		return conformPhysics(ctx, files, *tolerance, results)
	})
}

func conformPhysics(ctx context.Context, files []string, tolerance float64, results *report.Report) error {
	open := func(file string) (fs.File, error) { return os.Open(file) }
	if len(files) == 0 {
		files, open = append(golden.Courses(), golden.RemoteInterpolation), golden.Client.Open
	}
	var names []string
	for _, file := range files {
		names = append(names, course.Name(file))
	}
	err := cmp.Or(checkTolerance(tolerance), results.Offer(names))
	if err != nil {
		return err
	}
	var checked []report.Result
	defer func() { results.AddAll(checked) }()
	for _, file := range files {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if !results.Wants(course.Name(file)) {
			continue
		}
		capture, err := open(file)
		if err != nil {
			return err
		}
		result, err := course.Check(capture, file, tolerance)
		_ = capture.Close() // it was only read
		if err != nil {
			return err
		}
		checked = append(checked, result)
	}
	return nil
}

package cli

import (
	"context"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"mc47/internal/conform/course"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/report"
)

func conformPhysicsCommand() *cobra.Command {
	return conformPart(&cobra.Command{
		Use:   "physics [FILE...]",
		Short: "Run captures of a client through the model of the vanilla client",
		Long: "Run captures of a client through the model of the vanilla client, and report the first\n" +
			"tick of each that differs. Without files, the built-in captures of the real client are run.",
	}, conformPhysics)
}

func conformPhysics(ctx context.Context, files []string, results *report.Report) error {
	open := func(file string) (fs.File, error) { return os.Open(file) }
	if len(files) == 0 {
		files, open = append(golden.Courses(), golden.RemoteInterpolation), golden.Client.Open
	}
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		capture, err := open(file)
		if err != nil {
			return err
		}
		result, err := course.Check(capture, file)
		_ = capture.Close() // it was only read
		if err != nil {
			return err
		}
		results.Add(result)
	}
	return nil
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"mc47/internal/config"
	"mc47/internal/save/mapzip"
)

const worldFlag = "world"

// rootCommand is the program without a subcommand, as a double click or a dropped folder starts it.
func rootCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mc47 [PATH]",
		Short: "A Minecraft 1.8.9 (protocol 47) server",
		Long: `A Minecraft 1.8.9 (protocol 47) server.

Alone on a terminal, it offers your saves and a new world. With the PATH of a save, or of a map's
.zip, it serves that. Both take the flags of serve.`,
		Args:                       atMostOnePath,
		RunE:                       start,
		SilenceUsage:               true,
		SilenceErrors:              true,
		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	config.AddFlags(cmd.Flags())
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true }) // serve's help has them
	return cmd
}

// atMostOnePath keeps a mistyped subcommand from becoming a new world.
func atMostOnePath(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	word := args[0]
	if word == "" || filepath.Base(word) == word && !isZip(word) && !exists(word) {
		return unknownWord(cmd, word)
	}
	if len(args) > 1 {
		return fmt.Errorf("%q is one word too many: name one world, in quotes if its path has spaces", args[1])
	}
	if cmd.Flags().Changed(worldFlag) {
		return errors.New("name the world once: by its path, or with --world")
	}
	return nil
}

func unknownWord(cmd *cobra.Command, word string) error {
	advice := "see mc47 --help"
	meant := cmd.SuggestionsFor(word)
	if word != "" && len(meant) > 0 {
		advice = "did you mean " + strings.Join(meant, " or ") + "?"
	}
	return fmt.Errorf("unknown command %q, and no folder of that name: %s", word, advice)
}

func start(cmd *cobra.Command, args []string) error {
	var world string
	var err error
	switch {
	case len(args) == 1:
		world, err = worldAt(cmd, args[0])
	case isInteractive(cmd):
		world, err = chooseWorld(cmd)
	case cmd.Flags().NFlag() > 0:
		return errors.New("these flags belong to a server: put serve, or a world's path, before them")
	default:
		return cmd.Help()
	}
	if errors.Is(err, errNoAnswer) {
		return nil
	}
	if err != nil {
		return err
	}
	err = cmd.Flags().Set(worldFlag, world)
	if err != nil {
		return err
	}
	return serve(cmd, nil)
}

// worldAt returns the folder to serve for a path, and first unpacks a map.
func worldAt(cmd *cobra.Command, path string) (string, error) {
	if !isZip(path) || isFolder(path) {
		return path, nil
	}
	cfg, err := config.Load(cmd.Flags())
	if err != nil {
		return "", err
	}
	ctx, restoreSignals := signal.NotifyContext(cmd.Context(), stopSignals()...)
	defer restoreSignals()
	name := strings.Trim(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), ". ")
	world := unusedPath(filepath.Join(cfg.Dir, cmp.Or(name, "map")))
	err = mapzip.Unpack(ctx, path, world)
	if err != nil {
		return "", err
	}
	cmd.PrintErrf("Unpacked the map into %s. To go on playing later, open that folder: the .zip starts afresh.\n", absolute(world))
	return world, nil
}

// unusedPath numbers a path, if that is needed to make it new.
func unusedPath(wanted string) string {
	path := wanted
	for n := 2; exists(path); n++ {
		path = fmt.Sprint(wanted, "-", n)
	}
	return path
}

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// absolute is for people who never chose the working directory.
func absolute(path string) string {
	full, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return full
}

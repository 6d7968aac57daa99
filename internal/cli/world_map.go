package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"mc47/internal/atlas"
	"mc47/internal/config"
)

func worldMapCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "map -o FILE.png",
		Short: "Draw the saved chunks from above",
		Long: fmt.Sprintf(`Draw the saved chunks from above, with north at the top, changing nothing in the world.

A pixel is one block, or as many as keep the image within %d pixels each way.`, atlas.MaxSide),
		Args: onlyFlags,
	}
	output := cmd.Flags().StringP("output", "o", "", "write the image to `FILE.png`")
	radius := cmd.Flags().Int32("radius", -1, "draw only as far as `N` chunks from the spawn; -1 draws all")
	dimension := dimensionFlag(cmd)
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that does not exist
	return worldPart(cmd, func(cfg config.Config) error {
		if !strings.EqualFold(filepath.Ext(*output), ".png") { // a slip must not replace level.dat
			return fmt.Errorf("--output: %q does not end in .png", *output)
		}
		m, err := atlas.Draw(cmd.Context(), cfg.WorldDir(), dimension.Dimension, *radius, chunkProgress(cmd, "Drawing chunks"))
		if err != nil {
			return err
		}
		var encoded bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, m.Image); err != nil {
			return err
		}
		if err := os.WriteFile(*output, encoded.Bytes(), 0o666); err != nil {
			return err
		}
		size := m.Image.Rect.Size()
		cmd.Printf("Drew %v in %s: %d by %d pixels at 1:%d\n", m.Extent, *output, size.X, size.Y, m.Scale)
		if m.Faults > 0 {
			cmd.Printf("Left out what cannot be read (faults: %d); `mc47 world check` has the list\n", m.Faults)
		}
		return nil
	})
}

package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"mc47/internal/world"
)

var dimensions = map[string]world.Dimension{"overworld": world.Overworld, "nether": world.Nether, "end": world.End}

// A dimensionValue is a flag that names a dimension.
type dimensionValue struct {
	world.Dimension
	name string
}

func dimensionFlag(cmd *cobra.Command) *dimensionValue {
	value := &dimensionValue{world.Overworld, "overworld"}
	cmd.Flags().Var(value, "dimension", "work on this dimension")
	return value
}

func (v *dimensionValue) String() string { return v.name }
func (v *dimensionValue) Type() string   { return "overworld|nether|end" }

func (v *dimensionValue) Set(name string) error {
	dimension, known := dimensions[strings.ToLower(name)]
	if !known {
		return errors.New("it is not overworld, nether or end")
	}
	v.Dimension, v.name = dimension, name
	return nil
}

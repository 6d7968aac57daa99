package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"mc47/internal/world"
)

// A dimensionValue is a flag that names a dimension.
type dimensionValue struct{ world.Dimension }

func dimensionFlag(cmd *cobra.Command) *dimensionValue {
	value := &dimensionValue{world.Overworld}
	cmd.Flags().Var(value, "dimension", "work on this dimension")
	return value
}

func (v *dimensionValue) String() string { return v.Name }
func (v *dimensionValue) Type() string   { return "overworld|nether|end" }

func (v *dimensionValue) Set(name string) error {
	for _, dimension := range world.Dimensions {
		if strings.EqualFold(dimension.Name, name) {
			v.Dimension = dimension
			return nil
		}
	}
	return errors.New("it is not overworld, nether or end")
}

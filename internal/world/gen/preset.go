package gen

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/block"
	"mc47/internal/world/chunk"
)

// newestPreset is the version that brought block names, and a star for the x.
const newestPreset = 3

// Flat is the flat world of a preset, which vanilla keeps as generatorOptions:
//
//	3;minecraft:bedrock,2*minecraft:dirt,minecraft:grass;1;village
//	2;7,2x3,35:14;1
//	7,2x3,2
//
// The fields are the version, the layers from the bottom up, the biome and the
// features, which package flat adds. An empty preset gives Superflat. So does,
// in vanilla, any preset for which Flat returns an error.
func Flat(preset string) (Generator, error) {
	if preset == "" {
		return Superflat(), nil
	}
	layers, biomeID, err := parsePreset(preset)
	if err != nil {
		return nil, fmt.Errorf("flat preset: %w", err)
	}
	return newFlat(layers, biomeID), nil
}

// PresetFeatures is the last field of a preset, which has villages unless it says otherwise.
func PresetFeatures(preset string) string {
	version, _, _, features := splitPreset(preset)
	if preset != "" && version == 0 {
		return ""
	}
	return features
}

func splitPreset(preset string) (version int, layers, biome, features string) {
	fields := []string{"", preset, "", "village"}
	if strings.Contains(preset, ";") {
		copy(fields, strings.Split(preset, ";"))
	}
	version, _ = parseInt("version", fields[0]) // what is no number is version 0
	return version, fields[1], fields[2], fields[3]
}

func parsePreset(preset string) (layers []block.State, biomeID byte, err error) {
	version, layersText, biomeText, _ := splitPreset(preset)
	if version < 0 || version > newestPreset {
		return nil, 0, fmt.Errorf("version %d is not from 0 to %d", version, newestPreset)
	}
	layers, err = parseLayers(layersText, version)
	return layers, parseBiome(biomeText, version), err
}

func parseBiome(text string, version int) byte {
	id, err := parseInt("biome", text)
	if version == 0 || err != nil || id < 0 || id > math.MaxUint8 {
		return plains
	}
	return byte(id)
}

// parseLayers drops what would lie above the world, as vanilla does.
func parseLayers(text string, version int) (layers []block.State, err error) {
	text = strings.TrimRight(text, ",") // as Java's split does
	for layer := range strings.SplitSeq(text, ",") {
		count, state, err := parseLayer(layer, version)
		if err != nil {
			return nil, fmt.Errorf("layer %.60q: %w", layer, err)
		}
		count = max(0, min(count, chunk.Height-len(layers)))
		layers = append(layers, slices.Repeat([]block.State{state}, count)...)
	}
	return layers, nil
}

// parseLayer reads [COUNT*]BLOCK[:META], or before version 3 [COUNTx]NUMBER[:META].
func parseLayer(text string, version int) (count int, state block.State, err error) {
	times := "x"
	if version == newestPreset {
		times = "*"
	}
	countText, blockText, hasCount := strings.Cut(text, times)
	if !hasCount {
		countText, blockText = "1", text
	}
	count, err = parseInt("count", countText)
	if err != nil {
		return 0, 0, err
	}
	state, err = parseState(blockText, version)
	return count, state, err
}

func parseState(text string, version int) (block.State, error) {
	if version == newestPreset {
		text = strings.TrimPrefix(text, "minecraft:")
	}
	name, metaText, hasMeta := strings.Cut(text, ":")
	id, err := parseBlock(name, version)
	if err != nil || !hasMeta {
		return id.With(0).Valid(), err
	}
	meta, err := parseInt("metadata", metaText)
	if meta < 0 || meta > 15 {
		meta = 0
	}
	return id.With(meta).Valid(), err
}

func parseBlock(name string, version int) (block.ID, error) {
	number, err := parseInt("block", name)
	if err == nil {
		name = strconv.Itoa(number) // 07 is 7
	}
	id, known := block.Named(name)
	switch {
	case version < newestPreset && err != nil:
		return block.Air, fmt.Errorf(`%w, and names need a preset that starts with "3;"`, err)
	case version == newestPreset && !known:
		return block.Air, errors.New("1.8 has no such block")
	}
	return id, nil // before version 3 an unknown number is air
}

// parseInt reads a Java int, and gives 0 with its error.
func parseInt(what, text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%s %.20q is not a number", what, text)
	}
	return int(n), nil
}

package cli

import (
	"bytes"
	"strings"
	"testing"
)

func TestFirstAttemptsGetUsefulAnswers(t *testing.T) {
	for line, want := range map[string]string{
		"--version":         versionLine() + "\n",
		"version":           versionLine() + "\n",
		"":                  "Available Commands",
		"serv":              "did you mean serve?",
		"./My Map":          "in quotes",
		"./a --world b":     "name the world once",
		"--pvp":             "put serve",
		"lost.zip":          "the map lost.zip",
		"serve --pvp false": "--NAME=false",
		"world check demo":  `"demo" is not a flag: see mc47 world check --help`,
	} {
		var output bytes.Buffer
		Run(t.Context(), strings.Fields(line), &output, &output)
		if !strings.Contains(output.String(), want) {
			t.Errorf("%s: got %q, want %q", line, &output, want)
		}
	}
}

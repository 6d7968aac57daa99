package builtin_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/command"
	"mc47/internal/command/builtin"
	"mc47/internal/script"
)

func TestDocsListEveryCommand(t *testing.T) {
	d := command.New(nil)
	builtin.Register(d, nil)
	var want []string
	d.Register(script.NewLoader(nil, false).Command())
	for _, cmd := range d.Commands() {
		level := strconv.Itoa(cmd.Permission)
		if cmd.Permission == command.ConsoleOnly {
			level = "console"
		}
		usage := strings.NewReplacer("|", `\|`, " OR ", "`<br>`").Replace(cmd.String())
		want = append(want, fmt.Sprintf("| %s | `%s` |", level, usage))
	}
	docs, err := os.ReadFile("../../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("(?m)^\\| \\w+ \\| `/.*?` \\|").FindAllString(string(docs), -1)
	diff := cmp.Diff(want, rows)
	if diff != "" {
		t.Errorf("docs/commands.md (-want +got):\n%s", diff)
	}
}

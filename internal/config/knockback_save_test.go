package config

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// saveTuning sets combo's hit delay to 1, and gives that profile to the server and to nobody but Alex.
func saveTuning(t *testing.T, args ...string) error {
	t.Helper()
	c, err := load(t, args...)
	if err != nil {
		t.Fatal(err)
	}
	combo, known := c.KnockbackProfiles["combo"]
	if !known {
		combo = NewProfile()
	}
	combo.HitDelay = 1
	tuning := Tuning{Default: "combo", Profiles: map[string]Profile{"combo": combo}, Players: map[string]string{"alex": "combo"}}
	err = c.SaveTuning(tuning, func(path string, data []byte) error { return os.WriteFile(path, data, 0o600) })
	if err != nil {
		return err
	}
	again, err := load(t)
	if err != nil || len(again.Tuned(tuning)) > 0 || again.Named["pvp"] {
		t.Errorf("the file gives %v, and differs in %v:\n%s", err, again.Tuned(tuning), read(t, fileName))
	}
	return nil
}

func TestSavedTuningKeepsTheRestOfTheFile(t *testing.T) {
	const added = "knockback-profiles:\n  combo:\n    hit-delay: 1\nknockback: combo\nknockback-players:\n  alex: combo\n"
	const commented = `# My server

motd:   'Hi # there'   # the text

# Profiles
Knockback-Profiles: # ours
  # for duels
  Combo:
    vertical: 0.3 # low
    hit-delay: 5 # was 10
    # rods: true

knockback: vanilla # for now
knockback-players:
  Steve: combo # he asked

# The end
`
	edited := strings.NewReplacer("hit-delay: 5", "hit-delay: 1", "knockback: vanilla", "knockback: combo",
		"knockback-players:\n  Steve: combo # he asked", "# he asked\nknockback-players:\n  alex: combo").Replace(commented)
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for name, test := range map[string]struct{ before, after string }{
		"comments":         {commented, edited},
		"CRLF":             {crlf(commented), crlf(edited)},
		"the sample":       {sample, sample + added},
		"the first sample": {read(t, "testdata/first-sample.yaml"), sample + added},
		"no last line end": {"seed: 0123", "seed: 0123\n" + added},
		"an empty table":   {"knockback-profiles: # none yet\n", strings.Replace(added, "profiles:", "profiles: # none yet", 1)},
		"braces":           {"knockback-profiles: {combo: {hit-delay: 2}} # a\n", strings.Replace(added, "\n  combo:\n    hit-delay: 1", " {combo: {hit-delay: 1}} # a", 1)},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, test.before)
			err := saveTuning(t)
			saved, _ := os.ReadFile(fileName)
			diff := cmp.Diff(test.after, string(saved))
			if err != nil || diff != "" {
				t.Errorf("got %v, and (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestTuningIsNotSavedInVain(t *testing.T) {
	for cause, test := range map[string]struct {
		file string
		args []string
	}{
		"--knockback would override": {"seed: 1\n", []string{"--knockback=vanilla"}},
		"all in braces":              {`{"seed": 1}`, nil},
	} {
		inFolder(t, test.file)
		err := saveTuning(t, test.args...)
		if err == nil || !strings.Contains(err.Error(), cause) || read(t, fileName) != test.file {
			t.Errorf("got %v, want %q and the file unchanged", err, cause)
		}
	}
}

func TestForwardingTokens(t *testing.T) {
	for typed, want := range map[string][]string{
		"a,b c":           {"a,b c"},
		`"[a, b]"`:        {"[a, b]"},
		`[007, "a,b"]`:    {"007", "a,b"},
		"\n  - a\n  - b ": {"a", "b"},
	} {
		inFolder(t, "forwarding: legacy\nforwarding-token: "+typed)
		expect(t, func(c *Config) { c.Forwarding, c.ForwardingTokens = LegacyForwarding, want })
	}
	expect(t, func(c *Config) { c.Forwarding, c.ForwardingTokens = LegacyForwarding, []string{"007", "b"} }, "--forwarding-token=[007, b]")
	expect(t, func(c *Config) { c.Forwarding, c.ForwardingTokens = LegacyForwarding, []string{"[a,b"} }, "--forwarding-token=[a,b")
	inFolder(t, "forwarding: legacy\nforwarding-token: [a, '']")
	expectError(t, "config.yaml:2: forwarding-token cannot have this value")
}

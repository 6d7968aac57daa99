package builtin

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mc47/internal/command"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

func knockback(control Control) command.Command {
	return command.Command{
		Name:       "knockback",
		Usage:      "<list|save|show <profile>|use <profile> [player]|reset <player>|set <profile> <profile key> <number or switch>>",
		Permission: command.Cheats, ServerWide: true, Repeated: profileUser,
		Suggest: command.Suggestions{"profile": profileNames, "profile key": command.Words(config.ProfileKeys()...)},
		Run:     func(c *command.Call) error { return runKnockback(c, control) },
	}
}

// maxProfiles keeps their list within a chat packet.
const maxProfiles = 256

func profileUser(words []string) int {
	if len(words) > 0 && words[0] == "use" {
		return 3
	}
	return 2
}

func runKnockback(c *command.Call, control Control) error {
	defer c.Game.ApplyKnockback()
	switch c.OneOf("list", "save", "show", "use", "reset", "set") {
	case "list":
		return listProfiles(c)
	case "save":
		return saveKnockback(c, control)
	case "show":
		return showProfile(c)
	case "use":
		return useProfile(c)
	case "reset":
		return resetProfile(c)
	case "set":
		return tuneProfile(c)
	}
	return command.ErrUsage
}

func profileNames(c *command.Call) []string {
	return slices.Sorted(maps.Keys(c.Game.Knockback.Profiles))
}

func readProfile(c *command.Call) string {
	name := strings.ToLower(c.Word())
	_, known := c.Game.Knockback.Profiles[name]
	if !known {
		c.Fail(fmt.Errorf("There is no knockback profile '%s'. There are: %s", name, strings.Join(profileNames(c), ", ")))
	}
	return name
}

func listProfiles(c *command.Call) error {
	c.End()
	if c.Failed() {
		return c.Err()
	}
	k := &c.Game.Knockback
	c.Tell(text.Of("Knockback profiles: " + strings.Join(profileNames(c), ", ")))
	lines := []string{"The server uses " + k.Default}
	for _, name := range c.PlayerNames() {
		own := k.ProfileOf(name)
		if own != k.Default {
			lines = append(lines, name+" uses "+own)
		}
	}
	c.Tell(text.Of(strings.Join(lines, "\n")))
	return nil
}

func showProfile(c *command.Call) error {
	name := readProfile(c)
	c.End()
	if c.Failed() {
		return c.Err()
	}
	c.Tell(textf("%s: %v", name, config.Profile(c.Game.Knockback.Profiles[name])))
	return nil
}

func useProfile(c *command.Call) error {
	name := readProfile(c)
	var s *play.Session
	if c.More() {
		s = c.Player()
	}
	c.End()
	if c.Failed() {
		return c.Err()
	}
	if s == nil {
		c.Game.Knockback.Default = name
		c.Announce(text.Of("The server now uses the knockback profile " + name))
		return nil
	}
	c.Game.Knockback.Players[strings.ToLower(s.Player.Name)] = name
	c.Announce(text.Of(s.Player.Name + " now uses the knockback profile " + name))
	return nil
}

func resetProfile(c *command.Call) error {
	s := c.Player()
	c.End()
	if c.Failed() {
		return c.Err()
	}
	delete(c.Game.Knockback.Players, strings.ToLower(s.Player.Name))
	c.Announce(text.Of(s.Player.Name + " now uses the server's knockback profile"))
	return nil
}

// tuneProfile makes a new profile from vanilla's, if there is none of that name.
func tuneProfile(c *command.Call) error {
	name, key, typed := strings.ToLower(c.Word()), c.Word(), c.Word()
	c.End()
	if c.Failed() {
		return c.Err()
	}
	err := config.CheckProfileName(name)
	if err != nil {
		return fmt.Errorf("Not set: %w", err)
	}
	profiles := c.Game.Knockback.Profiles
	old, known := profiles[name]
	if !known && len(profiles) >= maxProfiles {
		return fmt.Errorf("There are %d profiles already", len(profiles))
	}
	verb := "Changed"
	if !known {
		old, verb = entity.VanillaKnockback(), "Created"
	}
	tuned, err := config.Profile(old).With(key, typed, "Not set")
	if err != nil {
		return err
	}
	profiles[name] = entity.Knockback(tuned)
	c.Announce(textf("%s %s: %v", verb, name, tuned))
	return nil
}

// saveKnockback writes to the server's settings, which a map's command block must not.
func saveKnockback(c *command.Call, control Control) error {
	if c.Failed() {
		return c.Err()
	}
	if c.Sender.Permission < command.Owners {
		return command.ErrPermission
	}
	save := func() (text.Component, error) {
		path, err := control.SaveKnockback()
		if err != nil {
			return text.Component{}, fmt.Errorf("Not saved: %w", err)
		}
		return text.Of("Saved the knockback settings in " + path), nil
	}
	c.AnnounceLongJob(text.Of("Saving the knockback settings"), save, control.Between)
	return nil
}

package builtin

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/score"
	"mc47/internal/text"
)

var teamForms = []boardForm{
	{name: "list", usage: "[team]", most: 1, run: listTeams},
	{name: "add", usage: "<name> [display name]", least: 1, most: openEnd, run: addTeam},
	{name: "remove", usage: "<team>", least: 1, most: 1, run: removeTeam},
	{name: "empty", usage: "<team>", least: 1, most: 1, run: emptyTeam},
	{name: "join", usage: "<team> [player]", least: 1, most: openEnd, run: joinTeam},
	{name: "leave", usage: "[player]", most: openEnd, run: leaveTeam},
	{name: "option", usage: "<team> <option> <value>", least: 2, most: 3, run: setTeamOption},
}

var (
	noSuchTeam       = boardPhrase("teamNotFound", "There is no team named '%s'")
	noTeams          = boardPhrase("teams.list.empty", "There are no teams")
	teamCount        = boardPhrase("teams.list.count", "Showing %s team(s):")
	teamEntry        = boardPhrase("teams.list.entry", "- %s: '%s' has %s member(s)")
	noMembers        = boardPhrase("teams.list.player.empty", "The team %s has no members")
	memberCount      = boardPhrase("teams.list.player.count", "Showing %s member(s) of the team %s:")
	teamAdded        = boardPhrase("teams.add.success", "Added the team '%s'")
	teamRemoved      = boardPhrase("teams.remove.success", "Removed the team %s")
	teamAlreadyEmpty = boardPhrase("teams.empty.alreadyEmpty", noMembers.English)
	teamEmptied      = boardPhrase("teams.empty.success", "Removed all %s member(s) from the team %s")
	teamJoined       = boardPhrase("teams.join.success", "Added %s member(s) to the team %s: %s")
	teamNotJoined    = boardPhrase("teams.join.failure", "Could not add %s member(s) to the team %s: %s")
	teamsLeft        = boardPhrase("teams.leave.success", "Removed %s member(s) from their teams: %s")
	teamsNotLeft     = boardPhrase("teams.leave.failure", "Could not remove %s, being on no team: %s")
	optionSet        = boardPhrase("teams.option.success", "Set the option %s of the team %s to %s")
	optionValues     = boardPhrase("teams.option.noValue", "the values of the option %s are %s")
	teamNaming       = namingOf("teams", "a team")
)

func teamNames(c *command.Call) (names []string) {
	for _, team := range c.Realm.Scores.Teams() {
		names = append(names, team.Name)
	}
	return names
}

// readTeam returns nil if the arguments have failed.
func readTeam(c *command.Call) *score.Team {
	name := c.Word()
	team := c.Realm.Scores.Team(name)
	if team == nil {
		c.Fail(command.Refuse(noSuchTeam, text.Of(name)))
	} else {
		c.Spend(team.Size())
	}
	return team
}

func nameList(names []string) text.Component { return command.Fit(text.Of(command.JoinNames(names))) }

func listTeams(c *command.Call, board *score.Board) error {
	if c.More() {
		return listMembers(c)
	}
	teams := board.Teams()
	c.Count(entity.QueryResult, len(teams))
	if len(teams) == 0 {
		return command.Refuse(noTeams)
	}
	c.SpendOnNames(len(teams))
	tellCount(c, teamCount, len(teams))
	for _, team := range teams {
		c.Tell(teamEntry.With(text.Of(team.Name), text.Of(team.Title), text.Number(team.Size())))
	}
	return nil
}

func listMembers(c *command.Call) error {
	team := readTeam(c)
	if c.Failed() {
		return c.Err()
	}
	c.Count(entity.QueryResult, team.Size())
	if team.Size() == 0 {
		return command.Refuse(noMembers, text.Of(team.Name))
	}
	c.SpendOnNames(team.Size())
	tellCount(c, memberCount, team.Size(), team.Name)
	c.Tell(nameList(team.Members()))
	return nil
}

func addTeam(c *command.Call, board *score.Board) error {
	name, title := c.Word(), readTitle(c)
	err := teamNaming.check(name, title, board.Team(name) != nil)
	if err != nil {
		return err
	}
	team, err := board.AddTeam(name)
	if err != nil {
		return err
	}
	if title != "" {
		options := team.Options
		options.Title = title
		board.SetOptions(team, options)
	}
	c.Announce(teamAdded.With(text.Of(name)))
	return nil
}

func removeTeam(c *command.Call, board *score.Board) error {
	team := readTeam(c)
	if c.Failed() {
		return c.Err()
	}
	board.RemoveTeam(team)
	c.Announce(teamRemoved.With(text.Of(team.Name)))
	return nil
}

func emptyTeam(c *command.Call, board *score.Board) error {
	team := readTeam(c)
	if c.Failed() {
		return c.Err()
	}
	members := team.Members()
	c.Count(entity.AffectedEntities, len(members))
	if len(members) == 0 {
		return command.Refuse(teamAlreadyEmpty, text.Of(team.Name))
	}
	for _, member := range members {
		board.Leave(member)
	}
	c.Announce(teamEmptied.With(text.Number(len(members)), text.Of(team.Name)))
	return nil
}

// readMembers reads the holders that join or leave. With none, a player means itself.
func readMembers(c *command.Call) []string {
	if c.More() {
		return c.Holders()
	}
	self := c.EntitySelf()
	if self == nil {
		return nil
	}
	return []string{self.HolderName()}
}

func joinTeam(c *command.Call, board *score.Board) error {
	name, holders := c.Word(), readMembers(c)
	for _, holder := range holders {
		c.Fail(checkLength(holder, score.MaxHolder, holderTooLong))
	}
	team := board.Team(name)
	switch {
	case c.Failed() || len(holders) == 0:
		return c.Err()
	case team == nil:
		return command.Refuse(teamNotJoined, text.Number(len(holders)), text.Of(name), nameList(holders))
	}
	for _, holder := range holders {
		err := board.Join(holder, team)
		if err != nil {
			return err
		}
	}
	c.Count(entity.AffectedEntities, len(holders))
	c.Announce(teamJoined.With(text.Number(len(holders)), text.Of(name), nameList(holders)))
	return nil
}

func leaveTeam(c *command.Call, board *score.Board) error {
	holders := readMembers(c)
	if len(holders) > 0 && holders[0] == command.Wildcard {
		return forHolders(c, holders[0], func(holder string) error {
			holders[0] = holder
			return leaveTeams(c, board, holders)
		})
	}
	if c.Failed() {
		return c.Err()
	}
	return leaveTeams(c, board, holders)
}

func leaveTeams(c *command.Call, board *score.Board, holders []string) error {
	c.SpendOnNames(len(holders))
	var left, teamless []string
	for _, holder := range holders {
		if board.Leave(holder) {
			left = append(left, holder)
		} else {
			teamless = append(teamless, holder)
		}
	}
	if left != nil {
		c.Count(entity.AffectedEntities, len(left))
		c.Announce(teamsLeft.With(text.Number(len(left)), nameList(left)))
	}
	if teamless != nil {
		return command.Refuse(teamsNotLeft, text.Number(len(teamless)), nameList(teamless))
	}
	return nil
}

var teamOptions = []string{"color", "friendlyfire", "seeFriendlyInvisibles", "nametagVisibility", "deathMessageVisibility"}

// valuesOf lists what an option takes, or nothing if it is none.
func valuesOf(option string) (values []string) {
	switch strings.ToLower(option) {
	case "color":
		for _, color := range append(text.Colors[:], text.Reset) {
			values = append(values, string(color))
		}
	case "friendlyfire", "seefriendlyinvisibles":
		values = []string{"true", "false"}
	case "nametagvisibility", "deathmessagevisibility":
		for _, visibility := range score.Visibilities {
			values = append(values, string(visibility))
		}
	}
	return values
}

func suggestOptionValues(c *command.Call) []string { return valuesOf(c.PeekAt(c.Left() - 1)) }

// letters is all that counts of a colour's name.
func letters(word string) string {
	return strings.Join(strings.FieldsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

func setTeamOption(c *command.Call, board *score.Board) error {
	team, option, value := readTeam(c), strings.ToLower(c.Word()), c.WordOr("")
	values := valuesOf(option)
	chosen := slices.IndexFunc(values, func(known string) bool {
		switch option {
		case "color":
			return strings.EqualFold(letters(known), letters(value))
		case "friendlyfire", "seefriendlyinvisibles":
			return strings.EqualFold(known, value)
		}
		return known == value
	})
	switch {
	case c.Failed():
		return c.Err()
	case values == nil:
		return command.ErrUsage
	case chosen < 0:
		return command.Misuse(optionValues, text.Of(option), nameList(values))
	}
	options := team.Options
	switch option {
	case "color":
		options.Color, options.Prefix = colorCode(chosen)
		board.SetOptions(team, options) // vanilla tells clients of the prefix and the suffix in turn
		options.Suffix = resetCode
	case "friendlyfire":
		options.FriendlyFire = values[chosen] == "true"
	case "seefriendlyinvisibles":
		options.SeesInvisibleFriends = values[chosen] == "true"
	case "nametagvisibility":
		options.NameTags = score.Visibility(value)
	case "deathmessagevisibility":
		options.DeathMessages = score.Visibility(value)
	}
	board.SetOptions(team, options)
	c.Announce(optionSet.With(plain(option, team.Name, value)...))
	return nil
}

const resetCode = "§r"

// colorCode takes an index of text.Colors, or the one after them for none.
func colorCode(index int) (score.Color, string) {
	if index == len(text.Colors) {
		return score.NoColor, resetCode
	}
	return score.Color(index), "§" + strconv.FormatInt(int64(index), 16)
}

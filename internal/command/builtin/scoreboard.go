package builtin

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"mc47/internal/command"
	"mc47/internal/score"
	"mc47/internal/text"
)

// boardGroup is the forms of the scoreboard command that share their first word.
type boardGroup struct {
	name  string
	forms []boardForm
}

type boardForm struct {
	name, usage string
	least, most int // words after its name
	run         func(*command.Call, *score.Board) error
}

const openEnd = math.MaxInt

var boardGroups = []boardGroup{{"objectives", objectiveForms}, {"players", playerForms}, {"teams", teamForms}}

var scoreboard = command.Command{
	Name: "scoreboard", Usage: boardUsage(), UsageKey: "commands.scoreboard.usage",
	Permission: command.Cheats, Repeated: repeatedHolder, Run: runScoreboard,
	Suggest: command.Suggestions{
		"criterion": command.Words(score.CriterionNames()...),
		"slot":      command.Words(score.SlotNames...),
		"operation": command.Words(operators...),
		"option":    command.Words(teamOptions...),
		"value":     suggestOptionValues,
		"objective": command.Objectives(func(score.Criterion) bool { return true }),
		"writable":  (*command.Call).WritableObjectives,
		"trigger":   triggerNames,
		"holder":    func(c *command.Call) []string { return append(c.PlayerNames(), c.Realm.Scores.Listed()...) },
		"team":      teamNames,
	},
}

func boardUsage() string {
	var groups []string
	for _, group := range boardGroups {
		groups = append(groups, group.usage())
	}
	return strings.Join(groups, " OR /scoreboard ")
}

func (g boardGroup) usage() string {
	var forms []string
	for _, form := range g.forms {
		forms = append(forms, strings.TrimSpace(form.name+" "+form.usage))
	}
	return g.name + " <" + strings.Join(forms, "|") + ">"
}

// repeatedHolder is the third word, or the source of an operation whose target is only one.
func repeatedHolder(words []string) int {
	const target, source = 3, 6
	switch {
	case len(words) < target || strings.EqualFold(words[0], "objectives"):
		return 0
	case strings.EqualFold(words[1], "operation") && !command.SelectsMany(words[target-1]):
		return source
	}
	return target
}

func runScoreboard(c *command.Call) error {
	groupName, formName := c.WordOr(""), c.WordOr("")
	for _, group := range boardGroups {
		if strings.EqualFold(group.name, groupName) {
			return c.ChangeScoreboard(func() error { return group.run(c, formName) })
		}
	}
	return command.ErrUsage
}

func (g boardGroup) run(c *command.Call, formName string) error {
	index := slices.IndexFunc(g.forms, func(form boardForm) bool { return strings.EqualFold(form.name, formName) })
	if index < 0 {
		return command.Usage("commands.scoreboard."+g.name+".usage", "/scoreboard "+g.usage())
	}
	form := g.forms[index]
	err := command.ErrUsage
	if c.Left() >= form.least && c.Left() <= form.most {
		err = form.run(c, c.Realm.Scores)
	}
	if err == command.ErrUsage { //nolint:errorlint // other usages, which errors.Is would take too, stay as they are
		return command.Usage("commands.scoreboard."+g.name+"."+form.name+".usage", "/scoreboard "+g.name+" "+form.name+" "+form.usage)
	}
	return err
}

func boardPhrase(key, english string) text.Phrase { return phrase("commands.scoreboard."+key, english) }

// plain makes a reply's arguments of some words.
func plain(words ...string) []text.Component {
	arguments := make([]text.Component, len(words))
	for i, word := range words {
		arguments[i] = text.Of(word)
	}
	return arguments
}

// tellCount heads a list.
func tellCount(c *command.Call, heading text.Phrase, count int, of ...string) {
	c.Tell(heading.With(append([]text.Component{text.Number(count)}, plain(of...)...)...).Colored(text.DarkGreen))
}

// checkLength refuses a text that clients would not take.
func checkLength(words string, limit int, tooLong text.Phrase) error {
	if score.Fits(words, limit) {
		return nil
	}
	return command.Refuse(tooLong, text.Of(words), text.Number(limit))
}

// naming is how objectives or teams refuse a new one's name and title.
type naming struct{ taken, nameTooLong, titleTooLong text.Phrase }

func namingOf(group, noun string) naming {
	return naming{
		taken:        boardPhrase(group+".add.alreadyExists", "There already is "+noun+" named '%s'"),
		nameTooLong:  boardPhrase(group+".add.tooLong", "The name '%s' is too long for "+noun+": the most is %s characters"),
		titleTooLong: boardPhrase(group+".add.displayTooLong", "The display name '%s' is too long for "+noun+": the most is %s characters"),
	}
}

func (n naming) check(name, title string, taken bool) error {
	switch {
	case taken:
		return command.Refuse(n.taken, text.Of(name))
	case name == "":
		return command.ErrUsage
	}
	return cmp.Or(checkLength(name, score.MaxName, n.nameTooLong), checkLength(title, score.MaxTitle, n.titleTooLong))
}

// readTitle reads the remaining words, if there are any.
func readTitle(c *command.Call) string {
	if !c.More() {
		return ""
	}
	return c.Rest()
}

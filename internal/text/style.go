package text

// Style is how a Component looks and acts. What is not set is inherited.
type Style struct {
	Bold, Italic, Underlined, Strikethrough, Obfuscated Switch

	Color     Color
	Insertion string // what a shift-click types
	Click     *Click
	Hover     *Hover
}

// Switch is a part of a style that is on, off or inherited.
type Switch uint8

// The states of a Switch.
const (
	Inherited Switch = iota
	On
	Off
)

// switchNames names what Style.switches lists.
var switchNames = [...]string{"bold", "italic", "underlined", "strikethrough", "obfuscated"}

func (s *Style) switches() [len(switchNames)]*Switch {
	return [...]*Switch{&s.Bold, &s.Italic, &s.Underlined, &s.Strikethrough, &s.Obfuscated}
}

// Color is a colour's name.
type Color string

// The colours, and Reset, which stands for the default one.
const (
	Black       Color = "black"
	DarkBlue    Color = "dark_blue"
	DarkGreen   Color = "dark_green"
	DarkAqua    Color = "dark_aqua"
	DarkRed     Color = "dark_red"
	DarkPurple  Color = "dark_purple"
	Gold        Color = "gold"
	Gray        Color = "gray"
	DarkGray    Color = "dark_gray"
	Blue        Color = "blue"
	Green       Color = "green"
	Aqua        Color = "aqua"
	Red         Color = "red"
	LightPurple Color = "light_purple"
	Yellow      Color = "yellow"
	White       Color = "white"
	Reset       Color = "reset"
)

// Colors lists the colours in the order of their codes, §0 to §f.
var Colors = [...]Color{
	Black, DarkBlue, DarkGreen, DarkAqua, DarkRed, DarkPurple, Gold, Gray,
	DarkGray, Blue, Green, Aqua, Red, LightPurple, Yellow, White,
}

// colorNames has the other formatting codes too, which vanilla takes for colours.
var colorNames = append(Colors[:], "obfuscated", "bold", "strikethrough", "underline", "italic", Reset)

// Click is what a click on a text does.
type Click struct {
	Action ClickAction
	Value  string
}

// ClickAction is a kind of Click.
type ClickAction string

// The values of Click.Action.
const (
	OpenURL        ClickAction = "open_url"
	RunCommand     ClickAction = "run_command"
	SuggestCommand ClickAction = "suggest_command"
	ChangePage     ClickAction = "change_page"
)

var clickActions = []ClickAction{OpenURL, RunCommand, SuggestCommand, ChangePage}

// Hover is what is shown while the pointer is over a text.
type Hover struct {
	Action HoverAction
	Value  Component
}

// HoverAction is a kind of Hover.
type HoverAction string

// The values of Hover.Action.
const (
	ShowText        HoverAction = "show_text"
	ShowAchievement HoverAction = "show_achievement"
	ShowItem        HoverAction = "show_item"
	ShowEntity      HoverAction = "show_entity"
)

var hoverActions = []HoverAction{ShowText, ShowAchievement, ShowItem, ShowEntity}

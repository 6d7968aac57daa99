package packet

import "mc47/internal/net/wire"

// The longest texts of the scoreboard, in UTF-16 units. A client disconnects at a longer one.
const (
	MaxObjectiveName  = 16
	MaxObjectiveTitle = 32
	MaxScoreHolder    = 40
	MaxTeamName       = 16
	MaxTeamTitle      = 32
	MaxTeamAffix      = 16 // a prefix or a suffix
)

// Objective is S3B.
type Objective struct {
	Name   string `trace:"objective"`
	Action ObjectiveAction
	Title  string `when:"HasDetails"`
	Type   string `when:"HasDetails"` // "integer" or "hearts"
}

// ObjectiveAction is what S3B does. Clients ignore one that they do not know.
type ObjectiveAction uint8

// The actions.
const (
	CreateObjective ObjectiveAction = iota
	RemoveObjective
	UpdateObjective
)

// HasDetails reports whether the title and the type are on the wire.
func (p *Objective) HasDetails() bool {
	return p.Action == CreateObjective || p.Action == UpdateObjective
}

func (*Objective) ID() int32 { return 0x3B }
func (p *Objective) Fields(c *wire.Codec) {
	c.String(&p.Name, MaxObjectiveName)
	c.U8((*uint8)(&p.Action))
	if p.HasDetails() {
		c.String(&p.Title, MaxObjectiveTitle)
		c.String(&p.Type, 16)
	}
}

// Score is S3C.
type Score struct {
	Holder    string
	Action    ScoreAction
	Objective string // empty, to remove the holder from all
	Value     int32  `when:"HasValue"`
}

// ScoreAction is what S3C does.
type ScoreAction int32

// The actions.
const (
	SetScore ScoreAction = iota
	RemoveScore
)

// HasValue reports whether the value is on the wire.
func (p *Score) HasValue() bool { return p.Action == SetScore }

func (*Score) ID() int32 { return 0x3C }
func (p *Score) Fields(c *wire.Codec) {
	c.String(&p.Holder, MaxScoreHolder)
	wire.Enum(c, &p.Action, RemoveScore)
	c.String(&p.Objective, MaxObjectiveName)
	if p.HasValue() {
		c.VarInt(&p.Value)
	}
}

// DisplayObjective is S3D. Without an objective it empties the slot.
type DisplayObjective struct {
	Slot      int8
	Objective string
}

// The values of DisplayObjective.Slot.
const (
	DisplayInTabList = iota
	DisplayInSidebar
	DisplayBelowName
	DisplayInTeamSidebar // plus the team's colour, from 0 to 15
)

func (*DisplayObjective) ID() int32 { return 0x3D }
func (p *DisplayObjective) Fields(c *wire.Codec) {
	c.I8(&p.Slot)
	c.String(&p.Objective, MaxObjectiveName)
}

// Team is S3E.
type Team struct {
	Name        string `trace:"team"`
	Action      TeamAction
	TeamDetails `when:"HasDetails"`
	Members     []string `when:"HasMembers"`
}

// TeamAction is what S3E does. Clients ignore one that they do not know.
type TeamAction uint8

// The actions.
const (
	CreateTeam TeamAction = iota
	RemoveTeam
	UpdateTeam
	JoinTeam
	LeaveTeam
)

// TeamDetails is how a team looks and behaves.
type TeamDetails struct {
	Title, Prefix, Suffix string
	Flags                 uint8
	NameTags              string // "always", "never", "hideForOtherTeams" or "hideForOwnTeam"
	Color                 int8   // a chat colour, or -1 for none
}

// The bits of TeamDetails.Flags.
const (
	TeamFriendlyFire = 1 << iota
	TeamSeesInvisibleFriends
)

// HasDetails reports whether the TeamDetails are on the wire.
func (p *Team) HasDetails() bool { return p.Action == CreateTeam || p.Action == UpdateTeam }

// HasMembers reports whether the members are on the wire.
func (p *Team) HasMembers() bool {
	return p.Action == CreateTeam || p.Action == JoinTeam || p.Action == LeaveTeam
}

func (*Team) ID() int32 { return 0x3E }
func (p *Team) Fields(c *wire.Codec) {
	c.String(&p.Name, MaxTeamName)
	c.U8((*uint8)(&p.Action))
	if p.HasDetails() {
		c.String(&p.Title, MaxTeamTitle)
		c.String(&p.Prefix, MaxTeamAffix)
		c.String(&p.Suffix, MaxTeamAffix)
		c.U8(&p.Flags)
		c.String(&p.NameTags, 32)
		c.I8(&p.Color)
	}
	if p.HasMembers() {
		wire.LaxList(c, &p.Members, func(member *string) { c.String(member, MaxScoreHolder) })
	}
}
